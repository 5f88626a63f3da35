/*
 * A player's entries on the boards. A standing board has an entry for each player whose ranked
 * value is not 0, and boards that rank the same thing share it.
 */
#pragma once

#include "lootd/game/turn.h"

/* Runs after every rule. It touches a part only where a ranked value changed in this turn. */
void standings_update(struct turn *turn, struct player *player);

/* Makes every standing entry agree with the player, as a newly published board needs. */
void standings_fill(struct turn *turn, struct player *player);

/* Takes all of a player's entries, weekly and standing, off the boards, or puts them back. */
void boards_set_hidden(struct turn *turn, struct player *player, bool hidden);
