#include "lootd/engine/shelf.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "lootd/content/document.h"
#include "lootd/store/versions.h"

enum { EARLIER_KEPT = 4 };

struct shelf {
    pthread_mutex_t lock;
    int64_t game_id;
    struct edition *newest;
    struct edition *earlier[EARLIER_KEPT]; /* for replays and odds; NULL where empty */
    size_t next_place;
};

/* What was published stays playable, whatever the limits have been lowered to since. */
static const struct limits no_limits = {
#define X(name, initial, help) .name = INT32_MAX,
    LIMIT_LIST(X)
#undef X
};

struct shelf *shelf_new(int64_t game_id)
{
    struct shelf *shelf = heap_alloc(sizeof *shelf);
    pthread_mutex_init(&shelf->lock, NULL);
    shelf->game_id = game_id;
    return shelf;
}

void edition_return(struct edition *edition)
{
    if (edition && --edition->holders == 0) {
        content_free(edition->content);
        free(edition);
    }
}

void shelf_clear(struct shelf *shelf)
{
    pthread_mutex_lock(&shelf->lock);
    edition_return(shelf->newest);
    shelf->newest = NULL;
    for (size_t i = 0; i < EARLIER_KEPT; i++) {
        edition_return(shelf->earlier[i]);
        shelf->earlier[i] = NULL;
    }
    pthread_mutex_unlock(&shelf->lock);
}

void shelf_free(struct shelf *shelf)
{
    shelf_clear(shelf);
    pthread_mutex_destroy(&shelf->lock);
    free(shelf);
}

static struct edition *compile(struct db *db, int64_t game_id, int64_t version)
{
    const char *text = versions_document(db, game_id, version);
    if (!text)
        return NULL;
    struct review review = {db_arena(db), &no_limits};
    json_t *document = document_from_text(text, strlen(text));
    struct content *content = document ? document_compile(document, &review) : NULL;
    json_decref(document);
    if (!content) {
        const struct problem *first = review.errors.at;
        db_fail(db, DB_REJECTED,
                arena_format(db_arena(db), "content version %" PRId64 " cannot be used: %s: %s",
                             version, first ? first->path : "",
                             first ? first->message : "damaged"));
        return NULL;
    }
    struct edition *edition = heap_alloc(sizeof *edition);
    *edition = (struct edition){content, version, .holders = 1};
    return edition;
}

/* Borrows a version that is on the shelf, whose lock the caller holds. */
static struct edition *take_down(struct shelf *shelf, int64_t version)
{
    struct edition *found =
        shelf->newest && shelf->newest->version == version ? shelf->newest : NULL;
    for (size_t i = 0; i < EARLIER_KEPT && !found; i++) {
        if (shelf->earlier[i] && shelf->earlier[i]->version == version)
            found = shelf->earlier[i];
    }
    if (found)
        found->holders++;
    return found;
}

static void put_up(struct edition **place, struct edition *edition)
{
    edition_return(*place);
    *place = edition;
    edition->holders++;
}

/*
 * A new version is compiled under the lock, so that all who need it wait for one compilation. An
 * earlier one is not, so that live play never waits for it.
 */
struct edition *shelf_borrow(struct shelf *shelf, struct db *db, int64_t version)
{
    pthread_mutex_lock(&shelf->lock);
    bool is_newer = !shelf->newest || shelf->newest->version < version;
    struct edition *edition =
        is_newer ? compile(db, shelf->game_id, version) : take_down(shelf, version);
    if (edition && is_newer)
        put_up(&shelf->newest, edition);
    pthread_mutex_unlock(&shelf->lock);
    if (edition || is_newer)
        return edition;

    edition = compile(db, shelf->game_id, version);
    pthread_mutex_lock(&shelf->lock);
    if (edition)
        put_up(&shelf->earlier[shelf->next_place++ % EARLIER_KEPT], edition);
    pthread_mutex_unlock(&shelf->lock);
    return edition;
}
