/* Where a player and each of a player's parts are stored. */
#pragma once

#include "lootd/game/player.h"
#include "lootd/store/table.h"

extern const struct table player_table;
extern const struct table part_tables[PART_COUNT];
