/* Refusing what is out of season. */
#pragma once

#include "lootd/content/window.h"
#include "lootd/game/turn.h"

/* Refuses with not_available, saying when `noun` `key` ("area", "mine") opens or closed. */
MUST_USE bool window_check(struct turn *turn, struct window window, const char *noun,
                           const char *key);

/* The same, for a window in which something can be used. */
MUST_USE bool window_check_usable(struct turn *turn, struct window window, const char *noun,
                                  const char *key);
