/* The player's own level, which follows from XP. */
#pragma once

#include "lootd/game/turn.h"

/* Sets the level, and announces a rise. Runs around every rule. */
void level_resolve(struct turn *turn, struct player *player);
