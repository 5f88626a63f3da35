#include "lootd/game/combat/odds.h"

#include <math.h>

#include "lootd/base/map.h"

struct encounter_odds odds_of_encounters(struct arena *arena, const struct encounters *encounters)
{
    struct encounter_odds odds = {.peaceful = 1};
    struct map by_mob = {0};
    int64_t empty_weight = 0;
    VEC_EACH (row, encounters->table) {
        if (!row->mob) {
            empty_weight += row->weight;
            continue;
        }
        struct mob_odds *found = map_get(&by_mob, row->key);
        if (!found) {
            found = *VEC_PUSH(arena, odds.mobs) = ARENA_NEW(arena, struct mob_odds);
            found->mob = row->mob;
            map_put(arena, &by_mob, row->key, found);
        }
        found->weight += row->weight;
        found->odds = odds_of_weight(found->weight, encounters->total_weight, encounters->draws);
    }
    if (encounters->total_weight > 0)
        odds.peaceful = (double)powl((long double)empty_weight / encounters->total_weight,
                                     (long double)encounters->draws);
    return odds;
}
