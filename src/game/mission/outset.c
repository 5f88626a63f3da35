#include "lootd/game/mission/outset.h"

#include "lootd/base/text.h"
#include "lootd/game/fact.h"
#include "lootd/game/gate.h"
#include "lootd/game/parts.h"
#include "lootd/game/window.h"

/*
 * A fact whose row is not loaded is noted wrongly. That does no harm: whoever asks for it reads it
 * again, which has the row loaded and the turn played anew.
 */
void outset_note(struct turn *turn, struct player *player)
{
    if (turn->reading)
        return;
    size_t wanted = turn->wants.count;
    VEC_EACH (noted, turn->content->noted_facts)
        *VEC_PUSH(turn->scratch, turn->outset) =
            (struct fact_note){player, noted->fact, fact_read(turn, player, noted->fact)};
    turn->wants.count = wanted;
}

struct inquiry {
    struct turn *turn;
    struct player *player;
    struct moment moment;
};

static bool was_completed(const struct inquiry *asked, const char *key)
{
    struct turn *turn = asked->turn;
    const struct mission *mission = mission_find(&turn->content->mission, key);
    const struct mission_progress *row =
        part_find(turn, asked->player, PART_MISSIONS, mission->key,
                  cycle_of(turn_calendar(turn), mission->cadence, asked->moment));
    return progress_is_complete(row) && row->completed_by != turn->mark;
}

static int64_t fact_at_outset(const void *context, struct fact fact)
{
    const struct inquiry *asked = context;
    if (fact.kind == FACT_MISSION)
        return was_completed(asked, fact.key);
    int64_t value = fact_read(asked->turn, asked->player, fact);
    VEC_EACH (note, asked->turn->outset) {
        if (note->player == asked->player && note->fact.kind == fact.kind &&
            text_equal(note->fact.key, fact.key))
            value = note->value;
    }
    return value;
}

bool gate_stood_open(struct turn *turn, struct player *player, const struct gate *gate,
                     struct moment moment)
{
    return window_is_open_at(turn_calendar(turn), gate->available, moment.at) &&
           gate_is_drawn(turn, player, gate, moment.at) &&
           requirements_hold(&gate->requirements, fact_at_outset,
                             &(struct inquiry){turn, player, moment});
}
