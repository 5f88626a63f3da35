/*
 * Plays a game's content with bots, through the very rules that serve players. One bot lives all
 * its days before the next begins, so memory does not grow with the players.
 *
 * Three things join players. A limited stock goes, in each of its cycles, to the bots that are
 * played first. What one sells or banks, a later one takes. Boards rank them as rivals.h says.
 */
#pragma once

#include "lootd/base/map.h"
#include "lootd/simulate/census.h"
#include "lootd/simulate/rivals.h"

/* Goods that a bot has parted with, and that no other has taken yet. */
struct leftover {
    struct stack goods;
    int64_t price; /* in coins, for all */
    size_t left_by;
};

typedef VEC(struct leftover) leftover_list;

struct simulation {
    struct scenario scenario;
    struct arena arena;
    struct guide guide;
    struct census census;
    struct rivals rivals;
    struct map sold; /* an int64_t for each offer with a stock, and cycle */
    leftover_list listed, banked;
    struct arena life;    /* of the bot that is playing */
    struct arena scratch; /* of its turn */
};

/* Hears how many of the players have been played, which is none during the rehearsal. */
typedef void progress_callback(void *context, int64_t players);

/*
 * Each takes a simulation that is zeroed but for its scenario, and the caller calls
 * simulation_free. The first leaves it as if nobody had played.
 */
void simulation_prepare(struct simulation *simulation);
void simulation_run(struct simulation *simulation, progress_callback *progress, void *context);

void simulation_free(struct simulation *simulation);
