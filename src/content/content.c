#include "lootd/content/content.h"

const struct shape content_shape =
    OBJECT_SHAPE(struct content, "Content",
                 {"settings", FIELD(struct content, settings), &game_settings_shape,
                  .help = "What holds for the game as a whole."},
                 {"", FIELD(struct content, economy), &economy_sections},
                 {"", FIELD(struct content, combat), &combat_sections},
                 {"", FIELD(struct content, mission), &mission_sections},
                 {"", FIELD(struct content, skill), &skill_sections},
                 {"", FIELD(struct content, crop), &crop_sections});

bool content_allows(const struct content *content, enum player_action action)
{
    VEC_EACH (allowed, content->settings.player_actions) {
        if (*allowed == action)
            return true;
    }
    return false;
}

void content_free(struct content *content)
{
    if (content)
        arena_free(&content->arena);
}
