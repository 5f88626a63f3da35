/* What a player's equipment, enchantments, streak, boosts and effects add up to. */
#pragma once

#include "lootd/game/boost.h"
#include "lootd/game/turn.h"

struct stats {
    int64_t max_hp;
    int64_t damage;
    int64_t defense;
};

/* Under the boosts in force, or under the given ones. */
struct stats stats_of(struct turn *turn, struct player *player);
struct stats stats_under(const struct turn *turn, const struct player *player, boost_list boosts);

int64_t stats_max_hp(const struct turn *turn, const struct player *player);

/* Before the rule: gives the HP that time has brought back, and does as stats_refresh. */
void stats_open(struct turn *turn, struct player *player);

/* `per_step` for each whole `wins_per_step` of a streak, up to `most`. */
decimal stats_streak_share(int64_t streak, int64_t wins_per_step, decimal per_step, decimal most);

/* Drops the effects that have expired, and clamps HP to the maximum. */
void stats_refresh(struct turn *turn, struct player *player);

/* The same after every rule. One that heals keeps within the maximum, which only gear can move. */
void stats_settle(struct turn *turn, struct player *player);
