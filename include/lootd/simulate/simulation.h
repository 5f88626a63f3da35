/*
 * Plays a game's content with bots, through the very rules that serve players. The result follows
 * from the scenario alone. One bot lives all its days before the next begins, so memory does not
 * grow with the players.
 *
 * Two things join players. A limited stock goes to the bots that are played first. Weekly prizes
 * go by the points of matches, which a quick rehearsal of the matches alone ranks beforehand.
 */
#pragma once

#include "lootd/base/rank_tree.h"
#include "lootd/simulate/census.h"
#include "lootd/simulate/style.h"

struct scenario {
    const char *label; /* what the report calls the content */
    const struct content *content;
    const struct limits *limits;
    style_table styles;
    int64_t players;
    int64_t days;
    int64_t seed;
    civil_day start;
};

struct simulation {
    struct scenario scenario;
    struct arena arena;
    struct guide guide;
    struct census census;
    struct world world;
    VEC(struct rank_tree) weeks; /* none where there are no prizes */
    struct arena life;           /* of the bot that is playing */
    struct arena scratch;        /* of its turn */
};

/* Hears how many of the players have been played. */
typedef void progress_callback(void *context, int64_t players);

/* Plays the scenario of a simulation that is otherwise zeroed. The caller calls simulation_free. */
void simulation_run(struct simulation *simulation, progress_callback *progress, void *context);
void simulation_free(struct simulation *simulation);
