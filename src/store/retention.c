#include "lootd/store/retention.h"

/* The first half of an advisory lock's key: "loot". */
#define LOCK_CLASS "1819242356"

bool retention_claim(struct db *db, int64_t game_id, instant *clock)
{
    struct result *lock = DB_QUEUE(
        db, "SELECT pg_try_advisory_xact_lock(" LOCK_CLASS ", ($1 % 2147483647)::int) AS taken",
        param_int(game_id));
    struct result *found = head_queue(db, game_id);
    struct head head;
    *clock = db_sync(db) && head_read(db, found, &head) ? head.clock : UNSET;
    return result_next(lock) && result_bool(lock, "taken");
}

game_pulses retention_census(struct db *db)
{
    struct result *rows =
        DB_QUERY(db, "SELECT game_id, board_position, clock FROM lootd.heads ORDER BY game_id");
    game_pulses pulses = {0};
    *VEC_PUSH(db_arena(db), pulses) = (struct game_pulse){.clock = UNSET};
    while (result_next(rows))
        *VEC_PUSH(db_arena(db), pulses) =
            (struct game_pulse){result_int(rows, "game_id"), result_int(rows, "board_position"),
                                result_instant(rows, "clock")};
    return pulses;
}

/* Tables with an index by age ------------------------------------------------------------------ */

#define OLDEST(table, time)                                                                     \
    DELETE_FOUND(table, "SELECT ctid FROM lootd." table " WHERE game_id = $1 AND " time " < $2" \
                        " ORDER BY " time " LIMIT $3")

static bool remove_oldest(struct pruning *pruning, const char *sql)
{
    pruning->removed =
        result_changed(DB_QUERY(pruning->db, sql, param_int(pruning->game_id),
                                param_instant(pruning->cutoff), param_int(ROWS_A_STEP)));
    return pruning->removed == ROWS_A_STEP;
}

bool prune_idempotency_keys(struct pruning *pruning)
{
    return remove_oldest(pruning, OLDEST("idempotency_keys", "created_at"));
}

bool prune_runs(struct pruning *pruning)
{
    return remove_oldest(pruning, OLDEST("runs", "at"));
}

bool prune_deaths(struct pruning *pruning)
{
    return remove_oldest(pruning, OLDEST("deaths", "at"));
}

/* Numbered tables, which lose only their beginning --------------------------------------------- */

struct numbered {
    const char *find;   /* the rows from `start` up to the first that has not expired */
    const char *remove; /* given the numbers before and at their ends */
    const char *record; /* that end, in the head; or NULL */
};

#define EXPIRED_STRETCH(table, number, time, start)                                           \
    "SELECT min(number) - 1 AS after, max(number) AS last, count(*) AS length"                \
    "  FROM (SELECT number, bool_and(expired) OVER (ORDER BY number) AS expired"              \
    "          FROM (SELECT " number " AS number, " time " < $2 AS expired FROM lootd." table \
    "                 WHERE game_id = $1 AND " number " > " start                             \
    "                 ORDER BY 1 LIMIT $3) AS oldest) AS stretch"                             \
    " WHERE expired"
#define DELETE_STRETCH(table, number) \
    "DELETE FROM lootd." table " WHERE game_id = $1 AND " number " > $2 AND " number " <= $3"
#define MARK(column) "(SELECT " column " FROM lootd.heads WHERE game_id = $1)"
#define SET_MARK(column) "UPDATE lootd.heads SET " column " = $2 WHERE game_id = $1"

/* The head is updated last, so that play waits for it no longer than for a commit. */
static bool remove_stretch(struct pruning *pruning, const struct numbered *table)
{
    struct db *db = pruning->db;
    struct param game = param_int(pruning->game_id);
    struct result *stretch =
        DB_QUERY(db, table->find, game, param_instant(pruning->cutoff), param_int(ROWS_A_STEP));
    if (!result_next(stretch) || result_int(stretch, "length") == 0)
        return false;
    struct param last = param_int(result_int(stretch, "last"));
    pruning->removed = result_changed(
        DB_QUERY(db, table->remove, game, param_int(result_int(stretch, "after")), last));
    if (table->record)
        DB_QUEUE(db, table->record, game, last);
    return result_int(stretch, "length") == ROWS_A_STEP;
}

bool prune_board_moves(struct pruning *pruning)
{
    static const struct numbered moves = {EXPIRED_STRETCH("board_moves", "position", "at", "0"),
                                          DELETE_STRETCH("board_moves", "position")};
    return remove_stretch(pruning, &moves);
}

bool prune_admin_log(struct pruning *pruning)
{
    static const struct numbered log = {EXPIRED_STRETCH("admin_log", "id", "at", "0"),
                                        DELETE_STRETCH("admin_log", "id")};
    return remove_stretch(pruning, &log);
}

bool prune_events(struct pruning *pruning)
{
    static const struct numbered events = {
        EXPIRED_STRETCH("events", "position", "stored_at", MARK("feed_pruned")),
        DELETE_STRETCH("events", "position"), SET_MARK("feed_pruned")};
    return remove_stretch(pruning, &events);
}

/*
 * A row that expires removes the one before it of its player and asset, and stays as their opening
 * balance. So the newest row always stays, and none is ever looked at twice. Comparing rows holds
 * the planner to the index by player.
 */
bool prune_ledger(struct pruning *pruning)
{
    static const struct numbered ledger = {
        EXPIRED_STRETCH("ledger", "id", "at", MARK("ledger_pruned")),
        DELETE_FOUND("ledger",
                     "SELECT earlier.ctid FROM lootd.ledger expired, LATERAL ("
                     "    SELECT ctid FROM lootd.ledger"
                     "     WHERE game_id = $1 AND asset = expired.asset"
                     "       AND user_id >= expired.user_id"
                     "       AND (user_id, id) < (expired.user_id, expired.id)"
                     "     ORDER BY user_id DESC, id DESC LIMIT 1) AS earlier"
                     " WHERE expired.game_id = $1 AND expired.id > $2 AND expired.id <= $3"),
        SET_MARK("ledger_pruned")};
    return remove_stretch(pruning, &ledger);
}

/* Sweeps --------------------------------------------------------------------------------------- */

#define SWEEP(table, condition)                                                   \
    "SELECT max(user_id) AS last FROM (SELECT user_id FROM lootd." table          \
    " WHERE game_id = $1 AND user_id > $2 ORDER BY user_id LIMIT $3) AS ahead",   \
        DELETE_FOUND(table, "SELECT ctid FROM lootd." table " WHERE game_id = $1" \
                            " AND user_id > $4 AND user_id <= $5 AND " condition " LIMIT $3")

/* A cycle or week that began before this day ended before the cutoff, in any time zone. */
#define LAST_START "($2 AT TIME ZONE 'UTC')::date - 8"

#define WEEK_IS_SETTLED                                              \
    "week_start < " LAST_START " AND week_start <> ALL (ARRAY("      \
    "    SELECT week_start FROM lootd.open_weeks WHERE game_id = $1" \
    "    UNION"                                                      \
    "    SELECT week_start FROM lootd.payouts WHERE game_id = $1 AND paid_at IS NULL))"

static bool sweep(struct pruning *pruning, const char *find_end, const char *remove)
{
    struct param game = param_int(pruning->game_id), most = param_int(ROWS_A_STEP);
    struct param after = param_text(pruning->resume_after ? pruning->resume_after : "");
    struct result *end = DB_QUERY(pruning->db, find_end, game, after, most);
    const char *last = result_next(end) ? result_text(end, "last") : NULL;
    if (!last)
        return false;
    pruning->removed = result_changed(DB_QUERY(
        pruning->db, remove, game, param_instant(pruning->cutoff), most, after, param_text(last)));
    if (pruning->removed < ROWS_A_STEP)
        pruning->resume_after = last;
    return true;
}

bool prune_missions(struct pruning *pruning)
{
    return sweep(pruning, SWEEP("user_missions",
                                "cycle_start <> '1970-01-01' AND cycle_start < " LAST_START));
}

bool prune_match_guards(struct pruning *pruning)
{
    return sweep(pruning, SWEEP("game_play_grants", "granted_at < $2"));
}

bool prune_payouts(struct pruning *pruning)
{
    return sweep(pruning, SWEEP("payouts", WEEK_IS_SETTLED));
}

/* A position that has no moves makes every daemon count its boards afresh. */
bool prune_weeks(struct pruning *pruning)
{
    bool has_more = sweep(pruning, SWEEP("weekly_top", WEEK_IS_SETTLED));
    if (pruning->removed > 0)
        DB_QUEUE(pruning->db,
                 "UPDATE lootd.heads SET board_position = board_position + 1 WHERE game_id = $1",
                 param_int(pruning->game_id));
    return has_more;
}

/* Content -------------------------------------------------------------------------------------- */

enum { VERSIONS_A_STEP = 20 };

/*
 * Versions grow with real time, so the oldest runs have the least, give or take the daemons'
 * clocks. A sandbox's runs may be in any order.
 */
static int64_t least_version_in_runs(struct db *db, int64_t owner_id)
{
    struct result *family = DB_QUERY(db,
                                     "SELECT id, sandbox FROM lootd.games"
                                     " WHERE (id = $1 OR parent_id = $1) AND deleted_at IS NULL",
                                     param_int(owner_id));
    int64_t least = INT64_MAX;
    while (result_next(family)) {
        struct result *runs = DB_QUERY(
            db,
            "SELECT min(content_version) AS version FROM lootd.runs"
            " WHERE game_id = $1"
            "   AND at <= (SELECT CASE WHEN $2 THEN 'infinity' ELSE min(at) + '1 minute' END"
            "                FROM lootd.runs WHERE game_id = $1)",
            param_int(result_int(family, "id")), param_bool(result_bool(family, "sandbox")));
        if (result_next(runs) && result_int(runs, "version") != UNSET)
            least = int_min(least, result_int(runs, "version"));
    }
    return least;
}

/* A version's time runs from when the next replaced it, so the live one never expires. */
bool prune_content(struct pruning *pruning)
{
    struct db *db = pruning->db;
    struct result *found = DB_QUERY(db,
                                    "SELECT min(version) AS oldest, max(version) AS newest"
                                    "  FROM lootd.content_versions"
                                    " WHERE game_id = $1 AND published_at < $2",
                                    param_int(pruning->game_id), param_instant(pruning->cutoff));
    if (!result_next(found) || result_int(found, "oldest") == result_int(found, "newest"))
        return false;
    int64_t first_kept =
        int_min(result_int(found, "newest"), least_version_in_runs(db, pruning->game_id));
    int64_t end = int_min(first_kept, result_int(found, "oldest") + VERSIONS_A_STEP);
    pruning->removed = result_changed(
        DB_QUERY(db, "DELETE FROM lootd.content_versions WHERE game_id = $1 AND version < $2",
                 param_int(pruning->game_id), param_int(end)));
    return end < first_kept;
}
