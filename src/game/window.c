#include "lootd/game/window.h"

static bool check(struct turn *turn, struct window window, const char *noun, const char *key,
                  const char *state)
{
    if (window_holds(window, turn->now))
        return true;

    char at[TIME_TEXT_SIZE], wait[TIME_TEXT_SIZE];
    if (window.to != UNSET && turn->now > window.to)
        return turn_refuse(turn, ERROR_NOT_AVAILABLE, "%s %s was %s only until %s", noun, key,
                           state, instant_format(window.to, at));
    return turn_refuse(turn, ERROR_NOT_AVAILABLE, "%s %s is not %s before %s: wait %s", noun, key,
                       state, instant_format(window.from, at),
                       duration_format(seconds_until(turn->now, window.from), wait));
}

bool window_check(struct turn *turn, struct window window, const char *noun, const char *key)
{
    return check(turn, window, noun, key, "available");
}

bool window_check_usable(struct turn *turn, struct window window, const char *noun, const char *key)
{
    return check(turn, window, noun, key, "usable");
}
