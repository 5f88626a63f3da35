/* Frees the locks of a daemon that froze, or was cut off, in the middle of a round trip. */
#pragma once

#include "lootd/engine/chore.h"

extern const struct chore end_stalls_chore;
