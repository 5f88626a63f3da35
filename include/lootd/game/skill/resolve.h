/* From scores to skill levels, and from levels to the objectives that they derive. */
#pragma once

#include "lootd/game/turn.h"

/* Runs around every rule, so it is quick where nothing has changed. */
MUST_USE bool skills_resolve(struct turn *turn, struct player *player);
