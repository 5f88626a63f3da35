#include "lootd/game/mission/progress.h"

#include <inttypes.h>

#include "lootd/game/boost.h"
#include "lootd/game/fact.h"
#include "lootd/game/gate.h"
#include "lootd/game/mission/outset.h"
#include "lootd/game/mission/pool.h"
#include "lootd/game/parts.h"
#include "lootd/game/window.h"

const char *const mission_state_names[] = {"locked", "active", "claimable", "done", NULL};

/* One player's cycle of one mission. */
struct attempt {
    struct turn *turn;
    struct player *player;
    const struct mission *mission;
    struct moment moment;
    int64_t cycle;
    struct mission_progress *row; /* NULL until it has one */
};

static struct attempt attempt_at(struct turn *turn, struct player *player,
                                 const struct mission *mission, struct moment moment)
{
    int64_t cycle = cycle_of(turn_calendar(turn), mission->cadence, moment);
    return (struct attempt){turn,    player,
                            mission, moment,
                            cycle,   part_find(turn, player, PART_MISSIONS, mission->key, cycle)};
}

static struct attempt attempt_now(struct turn *turn, struct player *player,
                                  const struct mission *mission)
{
    return attempt_at(turn, player, mission, moment_at(turn_calendar(turn), turn->now));
}

/* Every turn asks this of the missions on facts, so it makes no attempt. */
static bool is_completed_now(struct turn *turn, struct player *player,
                             const struct mission *mission)
{
    return progress_is_complete(
        part_find(turn, player, PART_MISSIONS, mission->key, cycle_now(turn, mission->cadence)));
}

static bool has_room(const struct attempt *attempt)
{
    return pool_has_room(attempt->turn, attempt->player, attempt->mission, attempt->moment);
}

/* To guess at rows that are not loaded would pay it, and load all that the payment touches. */
static bool may_advance(const struct attempt *attempt)
{
    return !progress_is_complete(attempt->row) && has_room(attempt) &&
           !turn_is_waiting(attempt->turn);
}

static int64_t progress_of(const struct attempt *attempt)
{
    const struct mission *mission = attempt->mission;
    if (progress_is_complete(attempt->row) || (!mission->fact_name && !mission->match.event))
        return mission->target;
    int64_t stored = attempt->row ? attempt->row->progress : 0;
    return int_clamp(mission->fact_name ? fact_read(attempt->turn, attempt->player, mission->fact)
                                        : stored,
                     0, mission->target);
}

static void set_progress(struct attempt *attempt, int64_t progress)
{
    if (!attempt->row) {
        attempt->row = part_add(attempt->turn, attempt->player, PART_MISSIONS,
                                attempt->mission->key, attempt->cycle);
        attempt->row->completed_at = UNSET;
    }
    attempt->row->progress = progress;
}

static void complete(struct attempt *attempt, struct earnings *earned)
{
    struct turn *turn = attempt->turn;
    struct player *player = attempt->player;
    const struct mission *mission = attempt->mission;
    boost_list boosts = boosts_in_force(turn, player);
    set_progress(attempt, mission->target);
    attempt->row->completed_at = turn->now;
    attempt->row->completed_by = turn->mark;
    pool_record(turn, player, mission, attempt->moment);

    struct winnings *rewards = ARENA_NEW(turn->scratch, struct winnings);
    amounts_add(turn->scratch, &rewards->amounts, XP(mission->xp_reward));
    winnings_add(turn, player, &mission->rewards, rewards);
    earned->points = int_min(earned->points + amounts_xp(&rewards->amounts), AMOUNT_MAX);
    boosts_scale_winnings(boosts, &rewards->amounts);
    if (mission->claim) {
        claim_earn(turn, player, (struct claim_source){CLAIM_MISSION, mission->key}, rewards);
        *rewards = (struct winnings){0};
    } else {
        winnings_pay(turn, player, rewards, (struct cause){"mission", mission->key});
    }
    earned->xp += amounts_xp(&rewards->amounts);

    struct event *event = turn_emit(turn, player, EVENT_MISSION_COMPLETED, 1);
    event_add_text(event, "mission", mission->key);
    event_add_int(event, "xp", amounts_xp(&rewards->amounts));
    event->rewards = rewards;
    turn_remark(turn, player, "missions_completed", mission->key, 1);
}

void mission_hear(struct hearing *hearing, const void *subject)
{
    const struct mission *mission = subject;
    int64_t count = match_count(&mission->match, hearing->event, 0);
    if (count <= 0)
        return;
    struct attempt attempt =
        attempt_at(hearing->turn, hearing->event->player, mission, hearing->moment);
    if (!may_advance(&attempt))
        return;
    set_progress(&attempt, int_min(progress_of(&attempt) + count, mission->target));
    if (attempt.row->progress == mission->target && !mission->price)
        complete(&attempt, &hearing->earned);
}

struct earnings missions_test_facts(struct turn *turn, struct player *player)
{
    struct earnings earned = {0};
    VEC_EACH (each, turn->content->mission.on_facts) {
        const struct mission *mission = *each;
        if (!window_spans(mission->gate.available, turn->now) ||
            fact_read(turn, player, mission->fact) < mission->target ||
            is_completed_now(turn, player, mission))
            continue;
        struct attempt attempt = attempt_now(turn, player, mission);
        if (gate_stood_open(turn, player, &mission->gate, attempt.moment) && may_advance(&attempt))
            complete(&attempt, &earned);
    }
    return earned;
}

struct mission_status mission_status(struct turn *turn, struct player *player,
                                     const struct mission *mission)
{
    const struct gate *gate = &mission->gate;
    struct attempt attempt = attempt_now(turn, player, mission);
    struct mission_status status = {
        .progress = progress_of(&attempt),
        .completed = progress_is_complete(attempt.row),
        .unmet = requirements_unmet(turn, player, &gate->requirements),
        .waiting = claim_waiting(turn, player, (struct claim_source){CLAIM_MISSION, mission->key}),
    };
    bool is_there = window_is_open(turn, gate->available) &&
                    gate_is_drawn(turn, player, gate, turn->now) &&
                    (status.completed || has_room(&attempt));
    bool is_open = is_there && requirements_are_met(turn, player, &gate->requirements);
    /* A claim is a write, and so would complete a mission on a fact. */
    bool is_ready = is_open && !status.completed && status.progress == mission->target &&
                    (mission->price || (mission->claim && mission->fact_name));
    if (status.waiting || is_ready)
        status.state = MISSION_CLAIMABLE;
    else if (status.completed)
        status.state = MISSION_DONE;
    else
        status.state = is_open ? MISSION_ACTIVE : MISSION_LOCKED;
    status.is_shown =
        status.waiting || is_open || (is_there && (status.completed || !gate->hidden));
    return status;
}

static bool refuse_claim(struct turn *turn, const struct mission *mission,
                         const struct mission_status *status)
{
    if (!mission->claim)
        return turn_refuse(turn, ERROR_NOTHING_TO_CLAIM,
                           "mission %s pays as it completes, and is never claimed", mission->key);
    if (status->completed)
        return turn_refuse(turn, ERROR_NOTHING_TO_CLAIM,
                           "mission %s has been claimed in this cycle", mission->key);
    return turn_refuse(turn, ERROR_NOTHING_TO_CLAIM,
                       "mission %s is not completed: its progress is %" PRId64 " of %" PRId64,
                       mission->key, status->progress, mission->target);
}

static bool hand_in(struct turn *turn, struct player *player, const struct mission *mission,
                    struct mission_claim *claimed)
{
    struct attempt attempt = attempt_now(turn, player, mission);
    if (!amounts_times(turn, &claimed->paid, mission->price, 1) ||
        !price_pay(turn, player, mission->price, 1, (struct cause){"hand_in", mission->key}))
        return false;
    complete(&attempt, &claimed->earned);
    claimed->rewards = *claim_pay(turn, player, (struct claim_source){CLAIM_MISSION, mission->key});
    return true;
}

static bool may_hand_in(struct turn *turn, struct player *player, const struct mission *mission)
{
    struct attempt attempt = attempt_now(turn, player, mission);
    return mission->price && !progress_is_complete(attempt.row) &&
           progress_of(&attempt) == mission->target && gate_is_open(turn, player, &mission->gate) &&
           has_room(&attempt);
}

/* Says why nothing can be claimed under a key. */
static bool explain(struct turn *turn, struct player *player, const struct mission *mission,
                    const char *key)
{
    struct mission_status status =
        mission ? mission_status(turn, player, mission) : (struct mission_status){0};
    if (!mission || (mission->gate.hidden && !status.is_shown))
        return turn_refuse(turn, ERROR_NOT_FOUND, "the game has no mission \"%s\"", key);
    if (mission->price && status.state == MISSION_LOCKED)
        return gate_check(turn, player, &mission->gate, "mission", key) &&
               turn_refuse(turn, ERROR_NOT_AVAILABLE,
                           "mission %s is of the pool %s, whose missions are done for this cycle",
                           key, mission->gate.pool_key);
    return refuse_claim(turn, mission, &status);
}

bool mission_claim(struct turn *turn, struct player *player, const char *key,
                   struct mission_claim *claimed)
{
    struct claim_source source = {CLAIM_MISSION, key};
    const struct mission *mission = mission_find(&turn->content->mission, key);
    bool was_waiting = claim_waiting(turn, player, source) != NULL;
    *claimed = (struct mission_claim){*claim_pay(turn, player, source)};
    if (claimed->rewards.amounts.count || claimed->rewards.effects.count)
        return true;
    if (mission && may_hand_in(turn, player, mission))
        return hand_in(turn, player, mission, claimed);
    return was_waiting || turn_is_waiting(turn) || explain(turn, player, mission, key);
}

int64_t fact_mission(struct turn *turn, struct player *player, const char *key)
{
    const struct mission *mission = mission_find(&turn->content->mission, key);
    return mission && is_completed_now(turn, player, mission);
}
