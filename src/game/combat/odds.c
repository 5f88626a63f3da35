#include "lootd/game/combat/odds.h"

#include <math.h>

#include "lootd/base/map.h"

struct reckoning {
    struct arena *arena;
    struct map by_mob;
    struct encounter_odds odds;
};

static struct mob_odds *odds_of_mob(struct reckoning *reckoning, const struct mob *mob)
{
    struct arena *arena = reckoning->arena;
    struct mob_odds *found = map_get(&reckoning->by_mob, mob->key);
    if (!found) {
        found = *VEC_PUSH(arena, reckoning->odds.mobs) = ARENA_NEW(arena, struct mob_odds);
        found->mob = mob;
        map_put(arena, &reckoning->by_mob, mob->key, found);
    }
    return found;
}

static void add_draws(struct reckoning *reckoning, const struct encounters *encounters)
{
    int64_t empty_weight = 0;
    VEC_EACH (row, encounters->table) {
        if (!row->mob) {
            empty_weight += row->weight;
            continue;
        }
        struct mob_odds *found = odds_of_mob(reckoning, row->mob);
        found->weight += row->weight;
        found->odds = odds_of_weight(found->weight, encounters->total_weight, encounters->draws);
    }
    if (encounters->total_weight > 0)
        reckoning->odds.peaceful = (double)powl(
            (long double)empty_weight / encounters->total_weight, (long double)encounters->draws);
}

static void add_always(struct reckoning *reckoning, const struct encounter *row)
{
    long double chance = (long double)row->chance / DECIMAL_ONE;
    struct odds *odds = &odds_of_mob(reckoning, row->mob)->odds;
    odds->chance = (double)(odds->chance + (1 - (long double)odds->chance) * chance);
    odds->expected = (double)(odds->expected + chance);
    reckoning->odds.peaceful = (double)(reckoning->odds.peaceful * (1 - chance));
}

struct encounter_odds odds_of_encounters(struct arena *arena, const struct encounters *encounters)
{
    struct reckoning reckoning = {arena, .odds.peaceful = 1};
    add_draws(&reckoning, encounters);
    VEC_EACH (row, encounters->always)
        add_always(&reckoning, row);
    return reckoning.odds;
}
