/*
 * Finds free money by reasoning, not by play: what can be bought, crafted or opened without limit,
 * and sold for more than it cost. Recipes that make more of a thing than they take are found too.
 */
#pragma once

#include "lootd/simulate/simulation.h"

struct money_loop {
    const char *key;   /* the last item or recipe of the loop */
    const char *steps; /* "buy wood, craft plank, sell plank" */
    double cost;
    double proceeds; /* the mean, for a chest */
};

typedef VEC(struct money_loop) money_loop_list;

/* In the simulation's arena. */
money_loop_list loops_find(struct simulation *simulation);
