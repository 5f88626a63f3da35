/* The purchases that each offer with a shared stock has seen. */
#pragma once

#include "lootd/game/player.h"
#include "lootd/store/db.h"

/* With `lock`, all of the game's rows are locked at once and in order, so buyers never deadlock. */
MUST_USE bool stock_load(struct db *db, int64_t game_id, bool lock, tally *sold);

/* Two transactions that both make an offer's first sale conflict, and one tries again. */
void stock_save(struct db *db, int64_t game_id, const tally *before, const tally *after);
