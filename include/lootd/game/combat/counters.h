/* What runs add to a player's `stats`. A counter is stored once it is above 0. */
#pragma once

#include "lootd/game/combat/run.h"

/* Those that every profile shows. Ended by NULL. */
extern const char *const counter_names[];

void counters_add_run(struct turn *turn, struct player *player, const struct run *run);
