/* What is done around every rule, so that no rule has to know of the other game systems. */
#pragma once

#include "lootd/game/turn.h"

/*
 * Before the rule: welcomes new players, and brings the others up to date with the clock and the
 * content. An erased player is left alone.
 */
MUST_USE bool turn_open(struct turn *turn);

/*
 * After the rule: resolves levels and lets the missions hear the events, until nothing more
 * follows, and then updates the standing boards. Calling it again costs little and changes nothing.
 */
MUST_USE bool turn_settle(struct turn *turn);
