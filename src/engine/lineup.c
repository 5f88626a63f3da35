#include "lootd/engine/lineup.h"

#include <limits.h>

enum {
    MOST_BATCH_COMMANDS = 256,
    MOST_BATCH_PLAYERS = 1024,
    /* From this size on, a larger batch would save next to nothing. */
    AMPLE_BATCH_COMMANDS = 64,
    /* Of all the workers, 1 in so many. */
    SHARE_KEPT_FOR_OTHERS = 5,
};

enum sharing { SHARED_BY_NONE, SHARED_IN_A_GAME, SHARED_BY_GAMES };

static const struct {
    enum sharing sharing;
    int most_for_a_game;
    /* 1 worker in so many. A family has at least a game's, and all have at least one more. */
    int share_of_a_family;
    int share_of_all;
} places[PLACE_COUNT] = {
    /* While one batch waits for the disk, the next is under way. */
    [LANE_WRITE] = {SHARED_BY_GAMES, 2, 3, 1},
    [LANE_READ] = {SHARED_BY_GAMES, 2, 3, 1},
    [LANE_BOARD] = {SHARED_IN_A_GAME, 1, 3, 1},
    [LANE_QUERY] = {SHARED_BY_NONE, 2, 5, 2},
    [LANE_ADMIN] = {SHARED_BY_NONE, 2, 5, 2},
    [LANE_DIRECTORY] = {SHARED_IN_A_GAME, 1, INT_MAX, 1},
    [PLACE_PATIENT] = {SHARED_IN_A_GAME, 2, 5, 3},
    [PLACE_HEAVY] = {SHARED_BY_NONE, 1, INT_MAX, 3},
};

struct lineup {
    struct queues *queues;
    int64_t free_workers;
    int64_t now;
    struct batch *batch;
    size_t players;
    bool is_full;
};

static bool may_commit(int place)
{
    return place == LANE_WRITE || place == LANE_ADMIN || place >= PLACE_PATIENT;
}

/* While commits wait for a standby that is down, one worker is left for reads. */
static bool would_crowd_out_reads(const struct queues *queues, int place)
{
    int committing = 0;
    for (int each = 0; each < PLACE_COUNT; each++)
        committing += may_commit(each) ? queues->usage.running[each] : 0;
    return may_commit(place) && committing + 1 >= queues->settings->database_connections;
}

/* A family that has half of the workers leaves the last few, and one that may write, to others. */
static bool would_crowd_out_others(const struct lineup *lineup, const struct usage *family,
                                   int place)
{
    int64_t workers = lineup->queues->settings->database_connections;
    int64_t kept = int_max(may_commit(place) ? 2 : 1, workers / SHARE_KEPT_FOR_OTHERS);
    return family->batches >= workers / 2 && lineup->free_workers <= kept;
}

static bool has_place(const struct lineup *lineup, const struct game_queues *game, int place)
{
    const struct queues *queues = lineup->queues;
    const struct usage *family = &game->family->usage;
    int64_t workers = queues->settings->database_connections;
    int64_t for_a_game = places[place].most_for_a_game;
    int64_t for_a_family = int_max(for_a_game, workers / places[place].share_of_a_family);
    int64_t for_all = int_max(for_a_family + 1, workers / places[place].share_of_all);
    return game->usage.running[place] < for_a_game && family->running[place] < for_a_family &&
           queues->usage.running[place] < for_all &&
           !would_crowd_out_others(lineup, family, place) && !would_crowd_out_reads(queues, place);
}

static bool is_patient(const struct command *command)
{
    return command->lane == LANE_WRITE &&
           (command->lengthy || command->setbacks >= PATIENT_AFTER_SETBACKS);
}

static int place_for(const struct command *command)
{
    return place_of(command->lane, is_patient(command), command->heavy);
}

static bool is_solitary(const struct command *command)
{
    return command->alone || command->lengthy || command->heavy || command->most_company == 1 ||
           places[command->lane].sharing == SHARED_BY_NONE;
}

/* Those with whom the game shares its batches of a lane, as their usage. */
static const struct usage *circle_of(const struct lineup *lineup, const struct game_queues *game,
                                     enum lane lane)
{
    if (places[lane].sharing != SHARED_BY_GAMES || !lineup->queues->may_mix ||
        game->game->apart_until > lineup->now)
        return &game->usage;
    return game->family->owner->family_apart_until > lineup->now ? &game->family->usage
                                                                 : &lineup->queues->usage;
}

/*
 * A transaction costs as much as ten commands, so a small batch does not start beside a larger one.
 * It gathers until it is nearly as large, or the other ends, or the other is seen to be stuck.
 * Beside two it must be ample as well, and so must reads beside one, which waits for no disk.
 */
static bool has_gathered(const struct lineup *lineup, const struct usage *circle, enum lane lane)
{
    size_t beside = 0, size = 0;
    for (struct link *link = lineup->queues->batches.first; link; link = link->next) {
        const struct batch *other = CONTAINER_OF(link, struct batch, link);
        if (other->circle == circle && other->lane == lane &&
            lineup->now - other->started_at < LONGEST_GATHERING_MS * MILLISECOND) {
            beside++;
            size = other->commands.count;
        }
    }
    size_t waiting = circle->waiting_in[lane], enough = lane == LANE_WRITE ? 2 : 1;
    return waiting * 8 >= size * 7 && (beside < enough || waiting >= AMPLE_BATCH_COMMANDS);
}

/* Commands that were handed back are at the front, so a patient or heavy one is seen at a glance.
 */
static bool may_lead(const struct lineup *lineup, struct lane_queue *lane)
{
    const struct game_queues *game = game_of_lane(lane);
    const struct command *first = command_of(lane->members.first);
    if (place_for(first) != (int)lane->lane && has_place(lineup, game, place_for(first)))
        return true;
    return has_place(lineup, game, (int)lane->lane) &&
           (is_solitary(first) ||
            has_gathered(lineup, circle_of(lineup, game, lane->lane), lane->lane));
}

/* A patient batch waits for its first command's players, and takes on no others. */
static bool fits(const struct lineup *lineup, const struct game_queues *game,
                 const struct command *command)
{
    const struct batch *batch = lineup->batch;
    if (command->lane == LANE_WRITE && !writers_are_free(&game->writers, command))
        return false;
    if (batch->commands.count == 0)
        return has_place(lineup, game, place_for(command));
    if (is_solitary(command) || command->contends != batch->contends ||
        command->most_company != batch_first(batch)->most_company)
        return false;
    return batch->patient ? writers_are_taken(&game->writers, command) : !is_patient(command);
}

static void take(struct lineup *lineup, struct command *command)
{
    struct batch *batch = lineup->batch;
    queues_move(lineup->queues, command, batch);
    const struct game *leader = batch_first(batch)->game;
    batch->lane = command->lane;
    batch->patient |= is_patient(command);
    batch->heavy = command->heavy;
    batch->contends |= command->contends;
    batch->mixes_games |= command->game != leader;
    batch->mixes_families |= batch->mixes_games && game_owner(command->game) != game_owner(leader);
    lineup->players += command->players.count;
    lineup->is_full = is_solitary(command) || batch->commands.count == command->most_company ||
                      batch->commands.count == MOST_BATCH_COMMANDS ||
                      lineup->players >= MOST_BATCH_PLAYERS;
}

/*
 * One that shares nothing runs only from the front of its queue, where others are handed back all
 * the time. So once it has waited a tenth of its time, those behind it wait until it has run.
 */
static bool is_overdue(const struct lineup *lineup, const struct game_queues *game,
                       const struct command *command)
{
    int64_t patience = lineup->queues->settings->queue_timeout_ms * MILLISECOND / 10;
    return is_solitary(command) && place_for(command) == (int)command->lane &&
           lineup->now - command->queued_at > patience &&
           (command->lane != LANE_WRITE || writers_are_free(&game->writers, command));
}

static void take_from(struct lineup *lineup, struct lane_queue *lane)
{
    struct game_queues *game = game_of_lane(lane);
    writers_begin_scan(&game->writers, ++lineup->queues->walks);
    for (struct command *next, *command = command_of(lane->members.first);
         command && !lineup->is_full; command = next) {
        next = command_of(command->link.next);
        bool is_taken = fits(lineup, game, command);
        if (!is_taken && is_overdue(lineup, game, command))
            return;
        if (lane->lane == LANE_WRITE)
            (is_taken ? writers_take : writers_pass_over)(&game->writers, command);
        if (is_taken)
            take(lineup, command);
    }
}

static struct game_queues *find_leader(struct lineup *lineup)
{
    for (struct link *family = lineup->queues->turns.first; family; family = family->next) {
        for (struct link *link = lane_queue_of(family)->members.first; link; link = link->next) {
            if (may_lead(lineup, lane_queue_of(link)))
                take_from(lineup, lane_queue_of(link));
            if (lineup->batch->commands.count > 0)
                return game_of_lane(lane_queue_of(link));
        }
    }
    return NULL;
}

static void fill_up(struct lineup *lineup, const struct game_queues *leader,
                    struct lane_queue *family)
{
    const struct batch *batch = lineup->batch;
    for (struct link *next, *link = family->members.first; link && !lineup->is_full; link = next) {
        next = link->next;
        const struct game_queues *game = game_of_lane(lane_queue_of(link));
        if (game != leader && circle_of(lineup, game, batch->lane) == batch->circle &&
            has_place(lineup, game, (int)batch->lane))
            take_from(lineup, lane_queue_of(link));
    }
}

bool lineup_take(struct queues *queues, int64_t free_workers, struct batch *batch)
{
    struct lineup lineup = {queues, free_workers, system_uptime(), batch};
    const struct game_queues *leader = find_leader(&lineup);
    if (!leader)
        return false;

    /* Nobody is made to wait for another game's lock, or to gather behind one who shares nothing.
     */
    bool keeps_to_itself = batch->patient || batch->contends || is_solitary(batch_first(batch));
    batch->circle = keeps_to_itself ? &leader->usage : circle_of(&lineup, leader, batch->lane);
    if (batch->circle != &leader->usage) {
        for (struct link *next, *link = queues->turns.first; link && !lineup.is_full; link = next) {
            next = link->next;
            if (lane_queue_of(link)->lane == batch->lane)
                fill_up(&lineup, leader, lane_queue_of(link));
        }
    }
    queues_start(queues, batch);
    return true;
}
