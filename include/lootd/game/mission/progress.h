/* Missions advance by events, and pay as they cross their targets. */
#pragma once

#include "lootd/game/turn.h"

/* Hears every event from `events_heard` on, its own too, in the cycles of the turn's `now`. */
MUST_USE bool missions_hear(struct turn *turn);
