#include "lootd/game/requirement.h"

#include <inttypes.h>

#include "lootd/base/buffer.h"
#include "lootd/game/fact.h"
#include "lootd/json/reply.h"

struct subject {
    struct turn *turn;
    struct player *player;
};

static int64_t read_fact(const void *context, struct fact fact)
{
    const struct subject *subject = context;
    return fact_read(subject->turn, subject->player, fact);
}

bool requirements_are_met(struct turn *turn, struct player *player,
                          const requirement_list *requirements)
{
    return requirements->count == 0 ||
           requirements_hold(requirements, read_fact, &(struct subject){turn, player});
}

static void add_unmet(const struct subject *subject, const requirement_list *requirements,
                      bool are_alternatives, unmet_list *unmet)
{
    struct arena *arena = subject->turn->scratch;
    VEC_EACH (requirement, *requirements) {
        if (!requirement->sound || requirement_holds(requirement, read_fact, subject))
            continue;
        if (requirement->any.count)
            add_unmet(subject, &requirement->any, true, unmet);
        else
            *VEC_PUSH(arena, *unmet) = (struct unmet){
                fact_name(arena, requirement->fact),   requirement->min, requirement->max,
                read_fact(subject, requirement->fact), are_alternatives, requirement->objective};
    }
}

unmet_list requirements_unmet(struct turn *turn, struct player *player,
                              const requirement_list *requirements)
{
    unmet_list unmet = {0};
    add_unmet(&(struct subject){turn, player}, requirements, false, &unmet);
    return unmet;
}

static void explain(struct buffer *text, const unmet_list *list, size_t room)
{
    for (size_t i = 0; i < list->count && text->length < room; i++) {
        const struct unmet *unmet = &list->at[i];
        bool is_low = unmet->actual < unmet->min;
        if (i > 0)
            buffer_add_text(text,
                            unmet->is_alternative && unmet[-1].is_alternative ? ", or " : ", and ");
        buffer_format(text, "%s at %s %" PRId64 " (the player has %" PRId64 ")",
                      unmet->objective ? unmet->objective : unmet->fact, is_low ? "least" : "most",
                      is_low ? unmet->min : unmet->max, unmet->actual);
    }
}

bool requirements_check(struct turn *turn, struct player *player,
                        const requirement_list *requirements, const char *noun, const char *key)
{
    /* A turn that is to be played again goes on, to ask for all its rows in one round trip. */
    if (requirements_are_met(turn, player, requirements) || turn_is_waiting(turn))
        return true;
    turn->unmet = requirements_unmet(turn, player, requirements);
    if (!requirements_are_sound(requirements) || turn->unmet.count == 0)
        return turn_refuse(turn, ERROR_NOT_AVAILABLE,
                           "%s %s has a requirement that is not valid: see the content's warnings",
                           noun, key);
    struct buffer lacks = {0};
    explain(&lacks, &turn->unmet, sizeof turn->error.detail);
    error_format(&turn->error, ERROR_NOT_AVAILABLE, "%s %s needs %s", noun, key,
                 buffer_text(&lacks));
    buffer_free(&lacks);
    return false;
}

const struct shape unmet_shape = REPLY_SHAPE(
    struct unmet, "Unmet", ALWAYS("fact", fact, &shape_text, "The fact that is tested."),
    NULLABLE("min", min, &shape_integer, "The least that it must be."),
    NULLABLE("max", max, &shape_integer, "The most that it may be."),
    ALWAYS("actual", actual, &shape_integer, "What it is."),
    OMITTED("alternative", is_alternative, &shape_bool,
            "It is one of an `any`, of which one would do."));
