#include "lootd/engine/batch.h"

#include <inttypes.h>

#include "lootd/base/log.h"
#include "lootd/base/system.h"
#include "lootd/engine/announce.h"
#include "lootd/engine/play.h"
#include "lootd/game/cycle.h"

enum { MOST_TRIES = 4, MOST_SETBACKS = 8 };

/* How long a game or a family stays apart, for what should pass soon. */
#define BRIEFLY_APART SECOND

static const struct metric retries = {"lootd_transaction_failures_total",
                                      METRIC_COUNTER,
                                      "Transactions that failed and were retried or refused.",
                                      {"cause"}};

static const char *const failure_names[] = {
    [DB_CONFLICT] = "conflict",       [DB_BUSY] = "timeout",      [DB_REJECTED] = "rejected",
    [DB_UNREACHABLE] = "unreachable", [DB_IN_DOUBT] = "in_doubt", [DB_OTHER_ERA] = "other_era",
};

static void finish_all(struct batch *batch, const struct error *error)
{
    BATCH_EACH (command, batch)
        command_finish(command, error);
}

/* Until the attempt ends. */
static struct cached_content *borrow(struct batch *batch, const struct game *game, int64_t version,
                                     struct error *error)
{
    struct cached_content *cached = content_cache_borrow(game->contents, batch->db, version, error);
    if (cached)
        *VEC_PUSH(db_arena(batch->db), batch->attempt.borrowed) = cached;
    return cached;
}

const struct content *context_content(struct context *context, int64_t version, struct error *error)
{
    if (version > context->head->content_version) {
        error_format(error, ERROR_NOT_FOUND, "content version %" PRId64 " does not exist", version);
        return NULL;
    }
    /* An earlier version may be as large as any, and is compiled for this one command. */
    struct batch *batch = context->batch;
    if (version < context->head->content_version && batch->lane != LANE_WRITE && !batch->heavy &&
        !content_cache_has(context->game->contents, db_era(context->db), version)) {
        context->command->heavy = true;
        return NULL;
    }
    const struct cached_content *cached = borrow(batch, context->game, version, error);
    return cached ? cached->content : NULL;
}

static struct played_game *enter_game(struct batch *batch, struct game *game)
{
    struct loaded_game *entered = workset_game(&batch->attempt.workset, game->id);
    if (entered)
        return played_game_of(entered);
    struct played_game *played = ARENA_NEW(db_arena(batch->db), struct played_game);
    played->game = game;
    played->loaded.id = game->id;
    workset_add_game(&batch->attempt.workset, &played->loaded);
    return played;
}

/* The heads and the kept replies are read after the players are locked. */
static bool load(struct batch *batch)
{
    struct attempt *attempt = &batch->attempt;
    struct db *db = batch->db;
    kept_reply_list keys = {0};
    attempt->workset = (struct workset){db, directory_secret(batch->services->directory)};
    BATCH_EACH (command, batch) {
        command->played = enter_game(batch, command->game);
        VEC_EACH (player, command->players)
            workset_player(&attempt->workset, &command->played->loaded, *player);
        if (command->key)
            kept_replies_add(db_arena(db), &keys,
                             (struct kept_reply){command->game->id, *command->key});
        if (command->old_key)
            kept_replies_add(db_arena(db), &keys,
                             (struct kept_reply){command->game->id, *command->old_key});
    }

    enum table_lock lock = batch->patient ? LOCK_WAIT : LOCK_SKIP;
    workset_queue(&attempt->workset, batch->lane == LANE_WRITE ? lock : LOCK_NONE);
    struct result *replies = keys.count ? kept_replies_queue(db, &keys) : NULL;
    if (!db_sync(db))
        return false;
    if (replies)
        kept_replies_read(db, replies, &attempt->replies);
    return workset_read(&attempt->workset);
}

/* Its rows do not tell: the id of a game that was lost with an era may be another's in this one. */
static bool check_present(const struct game *game, bool has_head, struct error *error)
{
    return (has_head && !game->deleted) ||
           error_set(error, ERROR_NOT_FOUND, "game %s has been deleted", game->name);
}

/* Other families wait for no compilation, and so never meet content that is broken. */
static void find_content(struct batch *batch, struct played_game *played)
{
    struct game *game = played->game;
    const struct head *head = &played->loaded.head;
    struct error error;
    if (check_present(game, played->loaded.exists, &error)) {
        if (batch->mixes_families &&
            !content_cache_has(game->contents, db_era(batch->db), head->content_version)) {
            game_keep_family_apart(game, BRIEFLY_APART);
            return;
        }
        struct cached_content *cached = borrow(batch, game, head->content_version, &error);
        played->content = cached ? cached->content : NULL;
        played->answers = cached ? &cached->answers : NULL;
    }
    if (!played->content && db_ok(batch->db))
        played->refusal = arena_copy(db_arena(batch->db), &error, sizeof error);
}

static void open_world(const struct batch *batch, struct loaded_game *loaded)
{
    loaded->now = loaded->head.clock == UNSET ? batch->attempt.real_now : loaded->head.clock;
    loaded->world.closed_weeks.at = loaded->head.closed_weeks.at;
    loaded->world.closed_weeks.count = loaded->head.closed_weeks.count;
    loaded->world.fixed_days = loaded->head.fixed_days;
    loaded->world.added_refills = loaded->head.added_refills;
    secret_game_key(batch->attempt.workset.secret, loaded->id, loaded->world.hash_key,
                    HASH_KEY_SIZE);
}

static bool open_games(struct batch *batch)
{
    struct attempt *attempt = &batch->attempt;
    VEC_EACH (loaded, attempt->workset.games) {
        find_content(batch, played_game_of(*loaded));
        if (!db_ok(batch->db))
            return false;
    }
    attempt->real_now = system_now();
    VEC_EACH (loaded, attempt->workset.games)
        open_world(batch, *loaded);
    journal_init(&attempt->journal, batch->db);
    return true;
}

static void log_admin_actions(struct batch *batch)
{
    BATCH_EACH (command, batch) {
        bool stands = command->finished && !command->error.code && !command->replayed;
        if (stands && command->logged.action)
            admin_log_insert(batch->db, &command->logged, command->actor, command->id,
                             system_now());
    }
}

/* Locks are taken in one order: players, shared rows, kept replies, heads; and in each, by game. */
static void save(struct batch *batch)
{
    struct attempt *attempt = &batch->attempt;
    workset_save(&attempt->workset);
    journal_save_ledger(&attempt->journal);
    kept_replies_insert(batch->db, &attempt->replies, attempt->real_now);
    log_admin_actions(batch);

    /* A replay may be of a commit that no standby has, and only one that writes waits for it. */
    BATCH_EACH (command, batch)
        command->played->loaded.needs_head |= command->replayed;
    VEC_EACH (loaded, attempt->workset.games) {
        const struct played_game *played = played_game_of(*loaded);
        VEC_EACH (week, (*loaded)->entered_weeks)
            journal_open_week(&attempt->journal, *loaded, *week,
                              week_closes_at((struct calendar){&played->content->settings,
                                                               &(*loaded)->head.fixed_days},
                                             *week));
    }
    journal_save_news(&attempt->journal, &attempt->workset, attempt->real_now);
}

static void announce_remarks(const struct batch *batch)
{
    VEC_EACH (loaded, batch->attempt.workset.games) {
        const struct played_game *played = played_game_of(*loaded);
        VEC_EACH (remark, played->remarks)
            announce_remark(batch->services->metrics, played->game->name, remark);
    }
}

static enum db_mode mode_of(const struct command *command, bool writes)
{
    if (command->lengthy)
        return writes ? DB_LONG_WRITE : DB_LONG_SNAPSHOT;
    return writes ? DB_WRITE : DB_SNAPSHOT;
}

/* False where the batch must not run as it is. */
static bool begin(struct batch *batch)
{
    const struct command *first = batch_first(batch);
    bool writes = batch->lane == LANE_WRITE;
    db_begin(batch->db, mode_of(first, writes));
    if (writes || batch->lane == LANE_READ || batch->lane == LANE_BOARD)
        db_reuse_plans(batch->db);
    if (writes && (batch->mixes_games || first->most_company > 1))
        db_wait_briefly(batch->db);
    return !(batch->mixes_games && db_is_distributed(batch->db));
}

/*
 * No player's lock keeps two tries of a write without players apart. So it may have been refused
 * for what its own first try did, which then has a kept reply by now.
 */
static bool refusals_stand(struct batch *batch)
{
    struct db *db = batch->db;
    kept_reply_list keys = {0};
    BATCH_EACH (command, batch) {
        bool is_refused = command->finished && command->error.code;
        if (is_refused && command->key && command->players.count == 0 &&
            !kept_replies_find(&batch->attempt.replies, command->game->id, command->key))
            kept_replies_add(db_arena(db), &keys,
                             (struct kept_reply){command->game->id, *command->key});
    }
    if (keys.count == 0)
        return true;
    struct result *found = kept_replies_queue(db, &keys);
    if (db_sync(db) && result_next(found))
        db_fail(db, DB_CONFLICT, "another try of a write succeeded meanwhile");
    return db_ok(db);
}

static void attempt_play(struct batch *batch)
{
    if (!begin(batch) || !load(batch) || !open_games(batch) || !play_commands(batch))
        return;
    if (batch->lane != LANE_WRITE || !refusals_stand(batch))
        return;
    save(batch);
    if (db_commit(batch->db))
        announce_remarks(batch);
}

bool batch_rehearse(struct batch *outer, struct command *commands, size_t count)
{
    struct batch batch = {outer->services, LANE_READ, .db = outer->db};
    for (struct command *command = commands; command < commands + count; command++) {
        command_ready(command);
        list_append(&batch.commands, &command->link);
    }
    bool played = load(&batch) && open_games(&batch) && play_commands(&batch);
    VEC_EACH (cached, batch.attempt.borrowed)
        content_cache_return(*cached);
    return played;
}

/* For a command that has no head, content or players. */
static void attempt_bare(struct batch *batch)
{
    struct command *command = batch_first(batch);
    struct arena *arena = db_arena(batch->db);
    struct turn turn = {arena, arena, .limits = &batch->services->settings->limits,
                        .now = system_now()};
    struct context context = {batch->services, batch->db,      command->game,
                              .turn = &turn,   .batch = batch, .command = command};

    if (command->game && !check_present(command->game, true, &turn.error)) {
        command_finish(command, &turn.error);
        return;
    }
    bool writes = batch->lane == LANE_ADMIN;
    db_begin(batch->db, mode_of(command, writes));
    command->reply.length = 0;
    bool stands = command->play(command, &context) && command_has_room(command, &turn.error);
    command_finish(command, stands ? NULL : &turn.error);
    log_admin_actions(batch);
    if (!writes || command->error.code || !db_commit(batch->db))
        return;

    /* This daemon goes by a change of games or keys from the reply on. */
    db_end(batch->db);
    if (!directory_refresh(batch->services->directory, batch->db))
        db_end(batch->db);
}

static void attempt(struct batch *batch)
{
    batch->attempt = (struct attempt){0};
    BATCH_EACH (command, batch)
        command->finished = command->replayed = false;

    if (batch->lane == LANE_DIRECTORY) {
        if (directory_refresh(batch->services->directory, batch->db))
            finish_all(batch, NULL);
    } else if (batch->lane == LANE_ADMIN || !batch_first(batch)->game) {
        attempt_bare(batch);
    } else {
        attempt_play(batch);
    }

    VEC_EACH (cached, batch->attempt.borrowed)
        content_cache_return(*cached);
    batch->failure = db_failure(batch->db);
}

static bool is_worth_retrying(const struct batch *batch, int tries)
{
    if (batch->failure == DB_UNREACHABLE) /* a connection that broke, with a database that is up */
        return tries == 1 && batch->attempt.real_now;
    return batch->failure == DB_CONFLICT && tries < MOST_TRIES;
}

/* Whether any game of a mixed batch has its head locked. Those are kept apart for a while. */
static bool set_locked_games_apart(struct batch *batch)
{
    struct db *db = batch->db;
    struct game_ids games = {0};
    db_end(db);
    BATCH_EACH (command, batch)
        game_ids_add(db, &games, command->game->id);
    db_begin(db, DB_WRITE);
    struct result *locked = heads_find_locked(db, &games);
    while (result_next(locked)) {
        int64_t id = result_int(locked, "game_id");
        BATCH_EACH (command, batch) {
            if (command->game->id == id)
                game_keep_apart(command->game, BRIEFLY_APART);
        }
    }
    return result_count(locked) > 0;
}

/* Where one command may be to blame, the batch is halved until that one is alone. */
static void hand_back(struct batch *batch)
{
    bool is_explained = batch->failure == DB_BUSY && batch->lane == LANE_WRITE &&
                        batch->mixes_games && set_locked_games_apart(batch);
    BATCH_EACH (command, batch) {
        command->finished = false;
        if (is_explained)
            continue;
        command->most_company = (batch->commands.count + 1) / 2;
        if (command->most_company == 1)
            command->setbacks += PATIENT_AFTER_SETBACKS;
    }
}

static void give_up(struct batch *batch)
{
    const struct command *first = batch_first(batch);
    bool is_lost = batch->failure == DB_UNREACHABLE || batch->failure == DB_IN_DOUBT;
    bool is_shared = batch->commands.count > 1 && batch->lane != LANE_DIRECTORY;
    bool is_passing = batch->failure == DB_CONFLICT || batch->failure == DB_OTHER_ERA;
    bool was_hurried = batch->failure == DB_BUSY && first->most_company > 1;
    if (!is_lost && (is_shared || was_hurried || (is_passing && first->setbacks < MOST_SETBACKS))) {
        hand_back(batch);
        return;
    }
    struct error error;
    db_explain(batch->db, &error);
    finish_all(batch, &error);
    if (batch->failure == DB_REJECTED)
        LOG(LOG_ERROR, "the database refused a command", LOG_TEXT("request_id", first->id),
            LOG_TEXT("cause", db_cause(batch->db)));
}

/* Where that fails, those who were handed back are refused, or they would come round for ever. */
static void settle_awaited(struct batch *batch)
{
    closing_hasten(batch->db, batch->attempt.awaited);
    if (db_ok(batch->db) || db_failure(batch->db) == DB_CONFLICT)
        return;
    struct error error;
    db_explain(batch->db, &error);
    BATCH_EACH (command, batch) {
        if (!command->finished)
            command_finish(command, &error);
    }
}

void batch_run(struct batch *batch, struct db *db)
{
    batch->db = db;
    for (int tries = 1;; tries++) {
        attempt(batch);
        if (batch->failure == DB_OK)
            break;
        metrics_record(batch->services->metrics, &retries, failure_names[batch->failure], NULL, 1);
        if (!is_worth_retrying(batch, tries)) {
            error_format(&batch->cause, ERROR_UNAVAILABLE, "%s", db_cause(db));
            give_up(batch);
            break;
        }
        db_end(db);
    }
    batch->is_distributed = db_is_distributed(db);
    if (batch->failure == DB_OK && batch->attempt.awaited.count > 0)
        settle_awaited(batch);
    if (batch->failure != DB_OK || batch->lane == LANE_WRITE || batch->lane == LANE_ADMIN)
        db_end(db);
}
