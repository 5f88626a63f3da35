/* Removing the rows of deleted games, in small steps. */
#pragma once

#include "lootd/store/db.h"

/* One pass over the tables of one game. */
struct purge {
    int64_t game_id;
    int64_t revision; /* of the directory, when the game was deleted */
    bool is_final;
    size_t table; /* the first that may have rows left */
};

/*
 * Finds the next game to purge: one deleted after `last`, or else one deleted before `settled`,
 * whose pass is then the final one.
 */
MUST_USE bool purge_next(struct db *db, const struct purge *last, instant settled,
                         struct purge *next);

/* Gives whether the pass has more to do. The end of a final pass marks the game as purged. */
bool purge_step(struct db *db, struct purge *purge, instant now);
