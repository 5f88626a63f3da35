#include "lootd/store/db.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lootd/base/system.h"
#include "lootd/base/text.h"
#include "lootd/store/wire.h"

enum { MOST_PARAMS = 32, BINARY = 1 };

struct prepared {
    const char *sql;
    char name[32];
};

/* An answer that the server owes. */
struct awaited {
    struct result *result;
    const char *prepares; /* the SQL, where this is the answer to preparing it */
};

struct db {
    const struct settings *settings;
    PGconn *connection;
    bool pooled;      /* behind PgBouncer or its like, where nothing outlasts a transaction */
    bool distributed; /* on a coordinator of Citus */
    struct arena connection_arena;
    VEC(struct prepared) prepared; /* sorted by the address of the SQL */
    uint64_t names_given;

    /* These are of the current transaction. */
    struct arena arena;
    enum db_mode mode;
    bool begun;
    bool committing;
    VEC(struct awaited) awaited;
    size_t answered;
    enum db_failure failure;
    struct error cause;
};

/*
 * Time-outs free the locks of a frozen daemon. Every statement probes by key, so the planner is
 * kept from plans that suit only the table sizes that it last saw. A commit is answered only once
 * it is on disk, whatever the server's default.
 */
static const char configure_sql[] =
    "SELECT set_config('lock_timeout', $2::text, $1),"
    "       set_config('statement_timeout', $3::text, $1),"
    "       set_config('idle_in_transaction_session_timeout', $4::text, $1),"
    "       set_config('enable_seqscan', $5, $1),"
    "       set_config('enable_bitmapscan', $5, $1),"
    "       set_config('jit', 'off', $1),"
    "       CASE current_setting('synchronous_commit')"
    "           WHEN 'off' THEN set_config('synchronous_commit', 'on', $1) END,"
    "       pg_backend_pid() AS backend,"
    "       to_regclass('pg_catalog.pg_dist_partition') IS NOT NULL AS distributed";

/* Citus's workers hear only of SET LOCAL. The coordinator's other time-outs reach them anyway. */
static const char configure_workers_sql[] =
    "DO $$ DECLARE name text; BEGIN"
    "    SET LOCAL citus.propagate_set_commands = 'local';"
    "    FOREACH name IN ARRAY ARRAY['lock_timeout', 'enable_seqscan', 'enable_bitmapscan', 'jit',"
    "                                'synchronous_commit'] LOOP"
    "        EXECUTE format('SET LOCAL %s = %L', name, current_setting(name));"
    "    END LOOP;"
    "END $$";

struct db *db_new(const struct settings *settings)
{
    struct db *db = heap_alloc(sizeof *db);
    db->settings = settings;
    return db;
}

static void disconnect(struct db *db)
{
    PQfinish(db->connection);
    db->connection = NULL;
    db->begun = false;
    db->answered = db->awaited.count;
    arena_free(&db->connection_arena);
    memset(&db->prepared, 0, sizeof db->prepared);
}

void db_free(struct db *db)
{
    disconnect(db);
    db_end(db);
    arena_free(&db->arena);
    free(db);
}

void db_fail(struct db *db, enum db_failure failure, const char *cause)
{
    if (db->failure != DB_OK)
        return;
    db->failure = failure;
    error_format(&db->cause, ERROR_UNAVAILABLE, "%.*s", (int)strcspn(cause, "\n"), cause);
}

static void lose_connection(struct db *db, const char *cause)
{
    db_fail(db, db->committing ? DB_IN_DOUBT : DB_UNREACHABLE,
            *cause ? cause : "no answer within database_timeout_ms");
    disconnect(db);
}

static bool is_long(const struct db *db)
{
    return db->mode == DB_LONG_WRITE || db->mode == DB_LONG_SNAPSHOT;
}

static struct result *await_answer(struct db *db, int sent, const char *prepares)
{
    struct result *result = ARENA_NEW(&db->arena, struct result);
    result->row = -1;
    *VEC_PUSH(&db->arena, db->awaited) = (struct awaited){result, prepares};
    if (!sent)
        lose_connection(db, PQerrorMessage(db->connection));
    return result;
}

static size_t prepared_index(const struct db *db, const char *sql)
{
    size_t low = 0, high = db->prepared.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if ((uintptr_t)db->prepared.at[middle].sql < (uintptr_t)sql)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The statement's name, having queued its preparation if it is new. NULL if that failed. */
static const char *prepare(struct db *db, const char *sql, int count, const Oid *types)
{
    size_t index = prepared_index(db, sql);
    if (index < db->prepared.count && db->prepared.at[index].sql == sql)
        return db->prepared.at[index].name;

    struct prepared *prepared = VEC_INSERT(&db->connection_arena, db->prepared, index);
    prepared->sql = sql;
    snprintf(prepared->name, sizeof prepared->name, "lootd_%zu", (size_t)++db->names_given);
    await_answer(db, PQsendPrepare(db->connection, prepared->name, sql, count, types), sql);
    return db->connection ? prepared->name : NULL;
}

static struct result *send_statement(struct db *db, const char *sql, const struct param *params,
                                     size_t count, bool named)
{
    Oid types[MOST_PARAMS];
    const char *values[MOST_PARAMS];
    int lengths[MOST_PARAMS], formats[MOST_PARAMS];
    assert(count <= MOST_PARAMS);
    for (size_t i = 0; i < count; i++) {
        types[i] = sql_type_oid(params[i].type, params[i].is_array);
        values[i] = params[i].is_null ? NULL : param_data(&params[i]);
        lengths[i] = (int)params[i].length;
        formats[i] = BINARY;
    }

    const char *name = named && db->connection ? prepare(db, sql, (int)count, types) : NULL;
    int sent = name ? PQsendQueryPrepared(db->connection, name, (int)count, values, lengths,
                                          formats, BINARY)
                    : PQsendQueryParams(db->connection, sql, (int)count, types, values, lengths,
                                        formats, BINARY);
    return await_answer(db, sent, NULL);
}

/*
 * Citus inserts many rows by COPY, and of an error there it passes on only the words. It has no
 * code either for most of the ways in which a worker goes missing.
 */
static const char *recover_state(const char *state, const char *message)
{
    static const char *const states[][2] = {
        {"duplicate key", "23505"},
        {"violates", "23000"},
        {"lock timeout", "55P03"},
        {"deadlock detected", "40P01"},
    };
    if (!text_equal(state, "XX000") && !text_equal(state, "58030"))
        return state;
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        if (strstr(message, states[i][0]))
            return states[i][1];
    }
    return "08006";
}

static void classify(struct db *db, const PGresult *answer)
{
    const char *state = PQresultErrorField(answer, PG_DIAG_SQLSTATE);
    const char *message = PQresultErrorField(answer, PG_DIAG_MESSAGE_PRIMARY);
    const char *severity = PQresultErrorField(answer, PG_DIAG_SEVERITY_NONLOCALIZED);
    /* Citus fails a COMMIT that got no answer, though the worker may have carried it out. */
    bool is_commit = db->committing && db->answered == db->awaited.count;
    if (!state || !message || (is_commit && db->distributed)) {
        lose_connection(db, PQresultErrorMessage(answer));
        return;
    }
    if (db->distributed)
        state = recover_state(state, message);
    /* Ending sessions, broken connections, exhausted resources, and a primary turned standby. */
    if (!text_equal(severity, "ERROR") || text_has_prefix(state, "08") ||
        text_has_prefix(state, "57P") || text_has_prefix(state, "53") ||
        text_equal(state, "25006")) {
        lose_connection(db, message);
        return;
    }
    /* See head_advance. Citus passes on a worker's message, but not the field with the column. */
    bool is_stale_head = text_equal(state, "23502") && strstr(message, "revision");
    if (is_stale_head || text_has_prefix(state, "40") || text_equal(state, "23505"))
        db_fail(db, DB_CONFLICT, message);
    else if (text_equal(state, "55P03") || text_equal(state, "57014"))
        db_fail(db, DB_BUSY, message);
    else
        db_fail(db, DB_REJECTED, message);
}

static PGresult *next_answer(struct db *db, int64_t deadline)
{
    /* libpq ends each statement's results with a NULL. */
    for (int nulls = 0; nulls < 2 && wire_await(db->connection, deadline); nulls++) {
        PGresult *answer = PQgetResult(db->connection);
        if (answer)
            return answer;
    }
    lose_connection(db, PQstatus(db->connection) == CONNECTION_OK ? ""
                                                                  : PQerrorMessage(db->connection));
    return NULL;
}

static void take_answer(struct db *db, const struct awaited *awaited, PGresult *answer)
{
    ExecStatusType status = PQresultStatus(answer);
    if (status == PGRES_TUPLES_OK || status == PGRES_COMMAND_OK) {
        awaited->result->rows = answer;
        return;
    }
    if (awaited->prepares)
        VEC_REMOVE(db->prepared, prepared_index(db, awaited->prepares));
    if (status != PGRES_PIPELINE_ABORTED)
        classify(db, answer);
    PQclear(answer);
}

/* One round trip. The deadline leaves the server time to cancel a slow statement first. */
static void exchange(struct db *db)
{
    if (!db->connection || db->answered == db->awaited.count)
        return;
    int64_t patience = db->settings->database_timeout_ms * MILLISECOND * 6 / 5;
    int64_t deadline = is_long(db) && db->begun ? NO_DEADLINE : system_uptime() + patience;
    if (!PQpipelineSync(db->connection))
        lose_connection(db, PQerrorMessage(db->connection));

    while (db->connection && db->answered < db->awaited.count) {
        const struct awaited *awaited = &db->awaited.at[db->answered++];
        PGresult *answer = next_answer(db, deadline);
        if (answer)
            take_answer(db, awaited, answer);
    }
    if (db->connection)
        PQclear(next_answer(db, deadline)); /* the end of the pipeline */
}

static struct result *configure(struct db *db, bool local, bool unhurried)
{
    int64_t timeout = db->settings->database_timeout_ms;
    return send_statement(db, configure_sql,
                          DB_PARAMS(param_bool(local), param_int(db->settings->lock_timeout_ms),
                                    param_int(unhurried ? 0 : timeout),
                                    param_int(unhurried ? timeout * 12 : timeout),
                                    param_text(unhurried ? "on" : "off")),
                          false);
}

static void connect_if_needed(struct db *db)
{
    if (db->connection && wire_is_dead(db->connection))
        disconnect(db);
    if (db->connection)
        return;

    struct error error;
    db->connection = wire_open(db->settings, &error);
    if (!db->connection) {
        db_fail(db, DB_UNREACHABLE, error.detail);
        return;
    }
    /* A pooler makes up the process id that it greets with. */
    struct result *probe = configure(db, true, false);
    exchange(db);
    bool answered = result_next(probe);
    db->distributed = answered && result_bool(probe, "distributed");
    db->pooled = !db->settings->prepared_statements || !answered ||
                 result_int(probe, "backend") != PQbackendPID(db->connection);
    if (!db->pooled) {
        configure(db, false, false);
        exchange(db);
    }
    if (!db_ok(db))
        disconnect(db);
}

static void start_transaction(struct db *db)
{
    connect_if_needed(db);
    if (!db_ok(db))
        return;
    db->begun = true;
    bool reads = db->mode == DB_SNAPSHOT || db->mode == DB_LONG_SNAPSHOT;
    send_statement(db,
                   reads ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                         : "BEGIN ISOLATION LEVEL READ COMMITTED",
                   NULL, 0, !db->pooled);
    if (db->pooled || is_long(db))
        configure(db, true, is_long(db));
    if (is_long(db)) /* see stalls_end */
        send_statement(db, "SET LOCAL application_name = 'lootd (long transaction)'", NULL, 0,
                       false);
    if (db->distributed)
        send_statement(db, configure_workers_sql, NULL, 0, false);
}

void db_begin(struct db *db, enum db_mode mode)
{
    assert(!db->begun);
    db->mode = mode;
}

struct result *db_queue(struct db *db, const char *sql, const struct param *params, size_t count)
{
    if (db_ok(db) && !db->begun)
        start_transaction(db);
    if (db_ok(db))
        return send_statement(db, sql, params, count, !db->pooled && !is_long(db));
    struct result *nothing = ARENA_NEW(&db->arena, struct result);
    nothing->row = -1;
    return nothing;
}

struct result *db_query(struct db *db, const char *sql, const struct param *params, size_t count)
{
    struct result *result = db_queue(db, sql, params, count);
    exchange(db);
    return result;
}

bool db_sync(struct db *db)
{
    exchange(db);
    return db_ok(db);
}

/* A pipeline takes one statement at a time, so the server splits the script, in a DO block. */
bool db_run_script(struct db *db, const char *script)
{
    DB_QUEUE(db, "SELECT set_config('lootd.script', $1, true)", param_text(script));
    DB_QUEUE(db, "DO $$ BEGIN EXECUTE current_setting('lootd.script'); END $$");
    return db_sync(db);
}

bool db_commit(struct db *db)
{
    if (!db_ok(db) || !db->begun)
        return db_ok(db);
    db->committing = db->mode == DB_WRITE || db->mode == DB_LONG_WRITE;
    struct result *commit = DB_QUEUE(db, "COMMIT");
    exchange(db);
    db->committing = false;

    /* A COMMIT after an error succeeds too, with the tag ROLLBACK. */
    if (!commit->rows || !text_equal(PQcmdStatus(commit->rows), "COMMIT"))
        db_fail(db, DB_REJECTED, "the transaction was rolled back");
    db->begun = db->connection && !db_ok(db);
    return db_ok(db);
}

void db_end(struct db *db)
{
    exchange(db);
    if (db->begun) {
        send_statement(db, "ROLLBACK", NULL, 0, false);
        db->begun = false;
        exchange(db);
    }
    if (db->connection && PQtransactionStatus(db->connection) != PQTRANS_IDLE)
        disconnect(db);

    VEC_EACH (awaited, db->awaited)
        PQclear(awaited->result->rows);
    memset(&db->awaited, 0, sizeof db->awaited);
    db->answered = 0;
    db->failure = DB_OK;
    arena_reset(&db->arena);
}

struct arena *db_arena(struct db *db)
{
    return &db->arena;
}

bool db_ok(const struct db *db)
{
    return db->failure == DB_OK;
}

enum db_failure db_failure(const struct db *db)
{
    return db->failure;
}

const char *db_cause(const struct db *db)
{
    return db->cause.detail;
}

void db_explain(const struct db *db, struct error *error)
{
    static const char *const details[] = {
        [DB_OK] = "the request failed for no known reason, and nothing was changed",
        [DB_CONFLICT] =
            "other requests kept getting in the way, and nothing was changed: try again",
        [DB_BUSY] = "the database is busy with the same rows, and nothing was changed: try again",
        [DB_REJECTED] = "the database refused the request, and nothing was changed; the daemon's "
                        "log has the cause",
        [DB_UNREACHABLE] = "the database cannot be reached, and nothing was changed: try again",
        [DB_IN_DOUBT] = "the database was lost during the commit, which may or may not have "
                        "happened: resend with the same Idempotency-Key",
    };
    bool is_ours = db->failure == DB_OK || db->failure == DB_REJECTED;
    error_format(error, is_ours ? ERROR_INTERNAL : ERROR_UNAVAILABLE, "%s", details[db->failure]);
    error->retry_after_seconds = is_ours ? 0 : 1;
}
