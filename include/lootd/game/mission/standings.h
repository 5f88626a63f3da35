/* A player's entries on the content's standing boards. */
#pragma once

#include "lootd/game/turn.h"

/* Runs after every rule. It touches a part only where a ranked value changed in this turn. */
void standings_update(struct turn *turn, struct player *player);
