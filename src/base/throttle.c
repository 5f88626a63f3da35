#include "lootd/base/throttle.h"

#include <pthread.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "lootd/base/arena.h"
#include "lootd/base/number.h"

enum { SETS = 8192, ACCOUNTS_IN_SET = 8 };

/* Each event adds one interval to a name's debt, which time pays off. */
struct account {
    uint64_t name_hash;
    int64_t paid_off_at;
};

struct throttle {
    pthread_mutex_t lock;
    int64_t interval;
    int64_t most_debt;
    unsigned char hash_key[crypto_shorthash_KEYBYTES];
    struct account sets[SETS][ACCOUNTS_IN_SET];
};

struct throttle *throttle_new(int64_t most, int64_t period)
{
    struct throttle *throttle = heap_alloc(sizeof *throttle);
    pthread_mutex_init(&throttle->lock, NULL);
    crypto_shorthash_keygen(throttle->hash_key);
    throttle->interval = most > 0 ? period / most : 0;
    throttle->most_debt = throttle->interval * most;
    return throttle;
}

void throttle_free(struct throttle *throttle)
{
    pthread_mutex_destroy(&throttle->lock);
    free(throttle);
}

static struct account *account_of(struct throttle *throttle, const char *name)
{
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)name, strlen(name),
                     throttle->hash_key);
    struct account *set = throttle->sets[hash % SETS], *lightest = set;
    for (struct account *account = set; account < set + ACCOUNTS_IN_SET; account++) {
        if (account->name_hash == hash)
            return account;
        if (account->paid_off_at < lightest->paid_off_at)
            lightest = account;
    }
    *lightest = (struct account){hash};
    return lightest;
}

int64_t throttle_take(struct throttle *throttle, const char *name, int64_t now)
{
    if (throttle->interval == 0)
        return 0;
    pthread_mutex_lock(&throttle->lock);
    struct account *account = account_of(throttle, name);
    int64_t debt = int_max(account->paid_off_at - now, 0) + throttle->interval;
    int64_t wait = int_max(debt - throttle->most_debt, 0);
    if (wait == 0)
        account->paid_off_at = now + debt;
    pthread_mutex_unlock(&throttle->lock);
    return wait;
}
