#include "lootd/game/mission/level.h"

#include "lootd/base/search.h"

/* By the default curve this level needs more XP than a player can have. */
#define UNREACHABLE_LEVEL INT64_C(20000000)

static int64_t xp_needed(const struct game_settings *settings, int64_t level)
{
    return settings->level_xp.count ? settings->level_xp.at[level - 1] : 50 * level * (level - 1);
}

/* `guess` is tried first, since few turns change a level. */
static int64_t level_of(const struct game_settings *settings, int64_t xp, int64_t guess)
{
    int64_t top = settings->level_xp.count ? (int64_t)settings->level_xp.count : UNREACHABLE_LEVEL;
    if (guess <= top && xp_needed(settings, guess) <= xp &&
        (guess == top || xp < xp_needed(settings, guess + 1)))
        return guess;
    size_t reached = COUNT_LEADING(i, (size_t)top, xp_needed(settings, (int64_t)i + 1) <= xp);
    return int_max((int64_t)reached, 1);
}

void level_resolve(struct turn *turn, struct player *player)
{
    int64_t previous = int_max(player->level, 1);
    player->level = level_of(&turn->content->settings, player->xp, previous);
    if (player->level <= previous)
        return;
    struct event *event = turn_emit(turn, player, EVENT_PLAYER_LEVEL_UP, 1);
    event_add_int(event, "previous_level", previous);
    event_add_int(event, "level", player->level);
}
