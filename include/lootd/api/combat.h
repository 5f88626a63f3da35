/* The profile, equipment, effects and runs over HTTP. */
#pragma once

#include "lootd/api/call.h"

extern const struct route combat_routes[]; /* the profile, equipment and effects */
extern const struct route run_routes[];
