/* What fight_spawn does, worked out instead of rolled. */
#pragma once

#include "lootd/game/economy/odds.h"

struct mob_odds {
    const struct mob *mob;
    int64_t weight; /* of all the table's rows that name it */
    struct odds odds;
};

struct encounter_odds {
    VEC(struct mob_odds *) mobs; /* in the order in which the rows first name them */
    double peaceful;             /* the chance that nobody appears */
};

struct encounter_odds odds_of_encounters(struct arena *arena, const struct encounters *encounters);
