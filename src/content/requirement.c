#include "lootd/content/requirement.h"

#include "lootd/base/text.h"
#include "lootd/json/decode.h"

static const char *fault_of(const struct requirement *requirement)
{
    if (requirement->type && !text_equal_loosely(requirement->type, "scoreboardMin"))
        return "its \"type\" must be \"scoreboardMin\"";
    if (!requirement->objective || !requirement->objective[0])
        return "it needs an \"objective\"";
    if (requirement->min == UNSET)
        return "it needs a \"min\"";
    return NULL;
}

static void finish_requirement(struct decoder *decoder, void *value)
{
    struct requirement *requirement = value;
    const char *fault = fault_of(requirement);
    requirement->sound = !fault;
    if (fault)
        decoder_warning(decoder, NULL, "this requirement can never be met: %s", fault);
}

static const struct shape requirement_shape = CHECKED_OBJECT_SHAPE(
    struct requirement, "Requirement", finish_requirement,
    {"type", FIELD(struct requirement, type), &shape_text,
     .help = "The kind of condition. There is one, the default: scoreboardMin."},
    {"objective", FIELD(struct requirement, objective), &shape_text,
     .help = "The score that is tested."},
    {"min", FIELD(struct requirement, min), &shape_integer, .initial = UNSET,
     .help = "The least score that meets it."});

const struct shape requirements_shape = {SHAPE_LIST, .element = &requirement_shape};

bool requirements_are_sound(const requirement_list *requirements)
{
    VEC_EACH (requirement, *requirements) {
        if (!requirement->sound)
            return false;
    }
    return true;
}
