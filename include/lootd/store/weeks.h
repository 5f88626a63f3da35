/*
 * The end of a week. A week with entries is open until one transaction closes it, under the lock
 * of the game's head, and freezes a payout for each winner. Ordinary commands then pay those.
 */
#pragma once

#include "lootd/content/content.h"
#include "lootd/store/head.h"

struct due_week {
    int64_t game_id;
    civil_day monday;
};

struct due_payout {
    int64_t game_id;
    civil_day monday;
    const char *player;
};

/* These two last until db_end. */
typedef VEC(struct due_week) due_week_list;
typedef VEC(struct due_payout) due_payout_list;

/* The open weeks of all games whose time has come: by a sandbox's clock, or else by `real_now`. */
due_week_list weeks_due(struct db *db, instant real_now, int64_t limit);

/*
 * Closes a week with the prizes of `content`, and says whether it did. It does nothing where the
 * week is closed already, is not due at `now`, or the head has moved on from `revision`.
 */
MUST_USE bool weeks_close(struct db *db, struct due_week week, int64_t revision,
                          const struct content *content, instant now);

/* Queues new closing times for the open weeks of a game and its children, whose heads are locked.
 */
void weeks_reschedule(struct db *db, int64_t game_id, const struct content *content);

/* Unpaid payouts of all games, in the order of their members, after one whose `player` is set. */
due_payout_list weeks_unpaid(struct db *db, struct due_payout after, int64_t limit);
