/* What a defeat costs: coins, the streak, half of the HP, and a spell of FATIGUE. */
#pragma once

#include "lootd/game/turn.h"

struct death {
    int64_t coins_lost;
    decimal percent; /* the share of the balance that was due, from 0 to 1 */
    decimal fatigue;
    int64_t previous_streak;
    bool unarmed;
};

/* Fills in all of `death` but `unarmed`, and announces it. */
MUST_USE bool death_suffer(struct turn *turn, struct player *player, const struct area *area,
                           int64_t level, struct death *death);
