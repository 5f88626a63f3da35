/*
 * A fight, round by round. It knows the player only as stats and HP, and changes nobody.
 *
 * Stored runs are replayed from their seeds, so the order of the rolls is fixed: for each draw the
 * mob, its HP and its attack; then for each round the player's blow and the mob's.
 */
#pragma once

#include "lootd/game/combat/stats.h"

enum outcome { OUTCOME_PEACEFUL, OUTCOME_VICTORY, OUTCOME_RETREAT, OUTCOME_DEFEAT };

struct round {
    int64_t dealt;
    int64_t taken;
};

/* A mob as it appeared in one run. One that the fight never reached has no rounds. */
struct foe {
    const struct mob *mob;
    int64_t max_hp;
    decimal attack;
    decimal defense;
    bool defeated;
    VEC(struct round) rounds;
};

/* Its lists are in the turn's scratch arena. */
struct fight {
    struct stats stats;
    int64_t hp; /* the player's, which falls as it goes */
    VEC(struct foe) foes;
};

extern const char *const outcome_names[];

/* Draws the foes of an area's level. */
void fight_spawn(struct turn *turn, const struct area_level *level, struct fight *fight);

/* Fights the foes in turn, until one is left standing or the player is not. */
enum outcome fight_play(struct turn *turn, struct fight *fight);
