/*
 * The players of one transaction, in memory: loaded, lent to the rules, and saved. It keeps the
 * rows as they came, so it can tell what changed. It lives in the transaction's arena.
 *
 *     roster_seat for each player, roster_queue, a sync, roster_read; roster_load as often as the
 *     rules want more; roster_save
 */
#pragma once

#include "lootd/base/map.h"
#include "lootd/game/turn.h"
#include "lootd/store/secret.h"
#include "lootd/store/table.h"

enum seat_state {
    SEAT_UNSEEN,
    SEAT_STORED,
    SEAT_TOMBSTONE,
    SEAT_BUSY, /* another transaction holds the player's lock */
};

struct seat {
    struct player player;
    enum seat_state state;
    struct result stored; /* the player's row, or the tombstone */

    /* For whoever plays the commands. */
    int stalled_in;   /* the last round in which a write of theirs had to wait */
    size_t held_from; /* the place of their first write that was handed back, from 1; or 0 */
    bool weighed;     /* their instances and crops are counted against the batch */
};

struct stored_row {
    struct seat *seat;
    struct row *row;
    const struct row *as_loaded; /* a copy */
    struct result stored;
};

struct roster {
    /* Given by its owner. */
    struct db *db;
    int64_t game_id;
    const struct secret *secret;

    struct map by_id;
    VEC(struct seat *) seats; /* sorted by id, from roster_queue on */
    struct result *asked;
    VEC(struct stored_row) stored_rows[PART_COUNT];
};

/* The player's seat, which is made if it is the first mention. */
struct seat *roster_seat(struct roster *roster, const char *id);

void roster_queue(struct roster *roster, enum table_lock lock);

/* Takes one more round trip if any player was not found, to learn why. */
MUST_USE bool roster_read(struct roster *roster);

/* Loads what the rules wanted, in one round trip, with a statement or two for each part. */
MUST_USE bool roster_load(struct roster *roster, want_list *wants);

/* What a save does to the boards. */
struct board_changes {
    struct array weeks;
    struct array ranks;
    struct array old_points;
    struct array new_points;
    bool renamed;
    VEC(civil_day) entered_weeks; /* those that got a new entry */
};

/* Queues the statements that store every change. Gives whether any player is new. */
bool roster_save(struct roster *roster, struct board_changes *changes);
