/* A mission's `match`: which event it hears, and what that event must say. */
#pragma once

#include "lootd/content/mission.h"

/*
 * Fills `event` and `conditions`, and warns of a match that can never hold. For the `finish` hook
 * of a mission.
 */
void mission_read_match(struct decoder *decoder, struct mission *mission);
