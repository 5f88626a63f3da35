/*
 * How far a game's standing boards have been filled since a publication added to them. The place
 * is kept in the game's head, so any daemon goes on where another stopped.
 */
#pragma once

#include "lootd/store/db.h"

struct backfill {
    int64_t game_id;
    int64_t content_version;
    const char *after; /* the last player who is done */
    text_list players; /* the next ones; none when all are done */
};

/* The next step of the first game after `game_id` that has one. It lasts until db_end. */
MUST_USE bool backfill_next(struct db *db, int64_t game_id, int64_t most_players,
                            struct backfill *step);

/* Queues the record of a finished step. It is void if a publication or a daemon came between. */
void backfill_record(struct db *db, const struct backfill *step);
