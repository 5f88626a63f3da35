#include "lootd/game/skill/requirement.h"

#include <inttypes.h>

#include "lootd/base/buffer.h"

bool requirement_is_met(const struct requirement *requirement, const struct player *player)
{
    return requirement->sound &&
           tally_get(&player->scores, requirement->objective) >= requirement->min;
}

bool requirements_are_met(const requirement_list *requirements, const struct player *player)
{
    VEC_EACH (requirement, *requirements) {
        if (!requirement_is_met(requirement, player))
            return false;
    }
    return true;
}

bool requirements_check(struct turn *turn, const struct player *player,
                        const requirement_list *requirements, const char *kind, const char *key)
{
    if (requirements_are_met(requirements, player))
        return true;
    if (!requirements_are_sound(requirements))
        return turn_refuse(turn, ERROR_NOT_AVAILABLE,
                           "%s %s has a requirement that is not valid: see the content's warnings",
                           kind, key);

    struct buffer lacks = {0};
    VEC_EACH (requirement, *requirements) {
        if (!requirement_is_met(requirement, player) && lacks.length < sizeof turn->error.detail)
            buffer_format(&lacks, "%s%s at least %" PRId64 " (the player has %" PRId64 ")",
                          lacks.length ? ", and " : "", requirement->objective, requirement->min,
                          tally_get(&player->scores, requirement->objective));
    }
    error_format(&turn->error, ERROR_NOT_AVAILABLE, "%s %s needs %s", kind, key,
                 buffer_text(&lacks));
    buffer_free(&lacks);
    return false;
}
