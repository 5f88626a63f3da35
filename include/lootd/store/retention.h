/*
 * Removing what has been kept long enough, a few thousand rows of one table and one game at a time.
 * No step removes a row that play, a replay or the audit still needs.
 */
#pragma once

#include "lootd/store/head.h"

/* A table's pruning in one game, from step to step. */
struct pruning {
    struct db *db; /* in a write transaction, which the caller commits */
    int64_t game_id;
    instant cutoff;           /* what is older may go */
    const char *resume_after; /* a sweep's last player, or NULL; a step's own lasts until db_end */
    int64_t removed;
};

/*
 * Whether no other daemon is pruning the game, until this transaction ends. Also gives a sandbox's
 * clock, or UNSET.
 */
MUST_USE bool retention_claim(struct db *db, int64_t game_id, instant *clock);

/* Each is one step, and gives whether more is waiting. These cost what they remove. */
bool prune_board_moves(struct pruning *pruning);
bool prune_events(struct pruning *pruning);
bool prune_idempotency_keys(struct pruning *pruning);
bool prune_admin_log(struct pruning *pruning);
bool prune_runs(struct pruning *pruning);
bool prune_deaths(struct pruning *pruning);
bool prune_ledger(struct pruning *pruning);
bool prune_content(struct pruning *pruning);

/* These sweep the game's rows by player, which spares every match the upkeep of an index by age. */
bool prune_missions(struct pruning *pruning);
bool prune_match_guards(struct pruning *pruning);
bool prune_weeks(struct pruning *pruning);
bool prune_payouts(struct pruning *pruning);

/* What tells that a game may have something new to prune. */
struct game_pulse {
    int64_t game_id;
    int64_t board_position;
    instant clock;
};

typedef VEC(struct game_pulse) game_pulses;

/* Every live game by id, after one of id 0 that stands for what belongs to no game. */
game_pulses retention_census(struct db *db);

/* Deletes the rows that a query for `ctid` finds in the game $1. */
#define DELETE_FOUND(table, query) \
    "DELETE FROM lootd." table " WHERE game_id = $1 AND ctid = ANY (ARRAY(" query "))"

enum { ROWS_A_STEP = 4000 };
