/*
 * Commands are played in rounds. One that asks for rows that are not loaded is undone, and waits
 * for the next round with every later write of its players. Those are played all the same, and
 * undone, so that one round trip brings what all of them need.
 *
 * A command that is handed back to the queue takes the later writes of its players with it, and
 * never an earlier one: the first command of a batch is held up by nothing but a lock.
 */
#include "lootd/engine/play.h"

#include <string.h>

#include "lootd/base/system.h"
#include "lootd/engine/announce.h"
#include "lootd/store/stock.h"

enum {
    /* From this round on, whole parts are loaded: a rule that asks key by key would never end. */
    FIRST_GREEDY_ROUND = 4,
    /* The instances and crops that one batch may load for commands after its first. */
    MOST_BULK_ROWS = 20000,
    /* A round that has taken this much memory, or 1 part in so many of database_timeout_ms, ends.
     */
    MOST_ROUND_BYTES = 4 * 1024 * 1024,
    ROUNDS_IN_A_TIMEOUT = 10,
};

struct round {
    struct batch *batch;
    int number;

    struct arena scratch;
    struct buffer event;
    want_list wants;
    bool wants_stock;
    int64_t bulk_rows;
};

struct entrant {
    struct command *command;
    size_t place; /* in the batch, from 1 */
};

typedef VEC(struct entrant) entrant_list;

enum verdict { FINISHED, NEXT_ROUND, HANDED_BACK };

static struct seat *seat_of(struct player *player)
{
    return CONTAINER_OF(player, struct seat, player);
}

static void begin_turn(struct round *round, const struct command *command, struct turn *turn)
{
    struct batch *batch = round->batch;
    struct attempt *attempt = &batch->attempt;
    arena_reset(&round->scratch);
    *turn = (struct turn){
        .arena = db_arena(batch->db),
        .scratch = &round->scratch,
        .content = attempt->content,
        .content_version = attempt->head.content_version,
        .limits = &batch->services->settings->limits,
        .world = &attempt->world,
        .now = attempt->now,
        .reading = batch->lane != LANE_WRITE && !command->trial,
    };
    turn_begin(turn, command->seed, command->id_seed);
    VEC_EACH (id, command->players)
        turn_join(turn, &roster_seat(&attempt->roster, *id)->player);
}

static bool answer_from_receipt(struct command *command, struct turn *turn,
                                const struct receipt *receipt)
{
    if (memcmp(receipt->key.fingerprint, command->key->fingerprint, RECEIPT_HASH_SIZE) != 0)
        return turn_refuse(turn, ERROR_IDEMPOTENCY_MISMATCH,
                           "this Idempotency-Key was used for a request with another method, path, "
                           "query or body: give each request a key of its own");
    buffer_add_text(&command->reply, receipt->reply);
    command->replayed = true;
    return true;
}

static bool perform(struct batch *batch, struct command *command, struct turn *turn)
{
    struct scene scene = {batch->services,      batch->db, batch->game,
                          &batch->attempt.head, turn,      batch};
    command->reply.length = 0;
    command->replayed = false;
    if (command->admit && !command->admit(command, &scene))
        return false;
    const struct receipt *receipt =
        command->key ? receipts_find(&batch->attempt.receipts, command->key) : NULL;
    return receipt ? answer_from_receipt(command, turn, receipt) : command->play(command, &scene);
}

static void keep_events(struct round *round, const struct turn *turn)
{
    VEC_EACH (event, turn->events) {
        if (!event_is_announced(*event))
            continue;
        round->event.length = 0;
        announce_event(&round->event, *event);
        journal_add_event(&round->batch->attempt.journal, (*event)->player->id, (*event)->name,
                          buffer_text(&round->event));
    }
}

/* The receipt of an erasure must not be the one place that still names the player. */
static void keep_receipt(struct attempt *attempt, struct command *command, const struct turn *turn)
{
    static const text_list nobody;
    bool is_erasure = turn->players.count == 1 && turn->players.at[0]->erased &&
                      turn->players.at[0]->token_epoch != turn->players_before.at[0]->token_epoch;
    receipts_add(turn->arena, &attempt->receipts,
                 (struct receipt){*command->key, buffer_text(&command->reply),
                                  is_erasure ? &nobody : &command->players});
}

/* Takes from a turn that stands whatever must outlast its scratch arena. */
static void keep(struct round *round, struct command *command, const struct turn *turn)
{
    struct attempt *attempt = &round->batch->attempt;
    VEC_EACH (entry, turn->ledger) {
        struct remark remark;
        journal_add_entry(&attempt->journal, entry, command->id, command->actor);
        if (remark_from_entry(entry, &remark))
            *VEC_PUSH(turn->arena, attempt->remarks) = remark;
    }
    VEC_EACH (remark, turn->remarks) {
        struct remark *kept = VEC_PUSH(turn->arena, attempt->remarks);
        *kept = *remark;
        kept->subject = arena_text(turn->arena, remark->subject);
    }
    keep_events(round, turn);
    if (command->key)
        keep_receipt(attempt, command, turn);
}

/* False where the batch has loaded enough, and this command is better off in the next. */
static bool note_wants(struct round *round, struct entrant entrant, const struct turn *turn)
{
    VEC_EACH (want, turn->wants) {
        struct seat *seat = seat_of(want->player);
        if ((want->kind == PART_INSTANCES || want->kind == PART_CROPS) && !seat->weighed) {
            round->bulk_rows += seat->player.instance_count + seat->player.crop_count;
            if (round->bulk_rows > MOST_BULK_ROWS && entrant.place > 1)
                return false;
            seat->weighed = true;
        }
    }
    VEC_EACH (want, turn->wants) {
        bool is_history = want->kind == PART_GUARDS || want->kind == PART_MISSIONS;
        want->all |= round->number >= FIRST_GREEDY_ROUND && !is_history;
        *VEC_PUSH(turn->arena, round->wants) = *want;
    }
    round->wants_stock |= turn->wants_stock;
    return true;
}

/* What the command's players allow, whatever its rule says. */
static enum verdict judge_seats(const struct round *round, struct entrant entrant,
                                const struct turn *turn)
{
    enum verdict verdict = FINISHED;
    VEC_EACH (player, turn->players) {
        const struct seat *seat = seat_of(*player);
        if (seat->state == SEAT_BUSY) {
            entrant.command->setbacks++;
            return HANDED_BACK;
        }
        if (seat->held_from && seat->held_from < entrant.place)
            verdict = HANDED_BACK;
        else if (seat->stalled_in == round->number && verdict == FINISHED)
            verdict = NEXT_ROUND;
    }
    return verdict;
}

static void stall(const struct round *round, struct entrant entrant, const struct turn *turn,
                  enum verdict verdict)
{
    VEC_EACH (player, turn->players) {
        struct seat *seat = seat_of(*player);
        if (verdict == NEXT_ROUND)
            seat->stalled_in = round->number;
        else if (!seat->held_from || entrant.place < seat->held_from)
            seat->held_from = entrant.place;
    }
}

static enum verdict play_once(struct round *round, struct entrant entrant)
{
    struct command *command = entrant.command;
    bool writes = round->batch->lane == LANE_WRITE;
    struct turn turn;
    begin_turn(round, command, &turn);

    enum verdict verdict = judge_seats(round, entrant, &turn);
    bool succeeded = verdict != HANDED_BACK && perform(round->batch, command, &turn);
    if (turn_is_waiting(&turn))
        verdict = note_wants(round, entrant, &turn) ? NEXT_ROUND : HANDED_BACK;

    if (verdict == FINISHED && succeeded && writes && !command->replayed)
        keep(round, command, &turn);
    else
        turn_undo(&turn);
    if (verdict == FINISHED)
        command_finish(command, succeeded ? NULL : &turn.error);
    else if (writes)
        stall(round, entrant, &turn, verdict);
    return verdict;
}

static bool load_wanted(struct round *round)
{
    struct batch *batch = round->batch;
    struct attempt *attempt = &batch->attempt;
    if (round->wants_stock) {
        if (!stock_load(batch->db, batch->game->id, batch->lane == LANE_WRITE,
                        &attempt->world.sold))
            return false;
        attempt->world.sold_loaded = true;
        attempt->sold_before = attempt->world.sold;
        VEC_DETACH(db_arena(batch->db), attempt->sold_before);
    }
    bool loaded = roster_load(&attempt->roster, &round->wants);
    round->wants.count = 0;
    round->wants_stock = false;
    return loaded;
}

/* Leaves those who need another round. Whoever a full round does not reach is handed back. */
static void play_round(struct round *round, entrant_list *playing)
{
    const struct arena *arena = db_arena(round->batch->db);
    int64_t timeout = round->batch->services->settings->database_timeout_ms * MILLISECOND;
    int64_t ends_at = system_uptime() + timeout / ROUNDS_IN_A_TIMEOUT;
    size_t most_bytes = arena_size(arena) + MOST_ROUND_BYTES, reply_bytes = 0, left = 0;
    round->number++;
    VEC_EACH (entrant, *playing) {
        if (play_once(round, *entrant) == NEXT_ROUND)
            playing->at[left++] = *entrant;
        reply_bytes += entrant->command->reply.capacity;
        if (arena_size(arena) + reply_bytes > most_bytes || system_uptime() > ends_at)
            break;
    }
    playing->count = left;
}

bool play_commands(struct batch *batch)
{
    struct round round = {.batch = batch};
    entrant_list playing = {0};
    size_t place = 0;
    BATCH_EACH (command, batch)
        *VEC_PUSH(db_arena(batch->db), playing) = (struct entrant){command, ++place};

    while (playing.count > 0 && load_wanted(&round))
        play_round(&round, &playing);
    arena_free(&round.scratch);
    buffer_free(&round.event);
    return db_ok(batch->db);
}
