/* What a player's equipment, enchantments, streak and effects add up to. */
#pragma once

#include "lootd/game/turn.h"

struct stats {
    int64_t max_hp;
    int64_t damage;
    int64_t defense;
};

struct stats stats_of(const struct turn *turn, const struct player *player);

/* Drops the effects that have expired, and clamps HP to the maximum. Runs around every rule. */
void stats_refresh(struct turn *turn, struct player *player);
