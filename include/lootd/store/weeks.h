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

struct due_payouts {
    int64_t game_id;
    text_list players; /* they last until db_end */
};

/*
 * The oldest due week of the first game after `game_id` that has one. A week is due by a sandbox's
 * clock, or else by `real_now`.
 */
MUST_USE bool weeks_next_due(struct db *db, int64_t game_id, instant real_now,
                             struct due_week *week);

/*
 * Closes a week with the prizes of `content`, and says whether it did. It does nothing where the
 * week is closed already, is not due at `now`, or the head has moved on from `revision`.
 */
MUST_USE bool weeks_close(struct db *db, struct due_week week, int64_t revision,
                          const struct content *content, instant now);

/* Queues new closing times for the open weeks of a game and its children, with heads locked. */
void weeks_reschedule(struct db *db, int64_t game_id, const struct content *content);

/* Some unpaid winners of the first game after `game_id` that has any. */
MUST_USE bool weeks_next_unpaid(struct db *db, int64_t game_id, int64_t most,
                                struct due_payouts *due);
