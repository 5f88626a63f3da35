/* Whether a player's scores meet some requirements. */
#pragma once

#include "lootd/game/turn.h"

bool requirement_is_met(const struct requirement *requirement, const struct player *player);
bool requirements_are_met(const requirement_list *requirements, const struct player *player);

/* Refuses with not_available, saying what the player lacks for `kind` `key` ("area", "mine"). */
MUST_USE bool requirements_check(struct turn *turn, const struct player *player,
                                 const requirement_list *requirements, const char *kind,
                                 const char *key);
