/* What an admin can do to a player as a whole. Either takes the player off every board. */
#pragma once

#include "lootd/game/turn.h"

/* `reason` may be NULL. Lifting a ban gives the ranks back. */
void account_set_banned(struct turn *turn, struct player *player, bool banned, const char *reason);

/* Ends the player's tokens and marks them erased, for the store to remove all that names them. */
void account_erase(struct turn *turn, struct player *player);
