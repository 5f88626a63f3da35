/* The middle of a batch: playing its commands in order, on players who are loaded. */
#pragma once

#include "lootd/engine/batch.h"

/* False where the transaction failed. */
MUST_USE bool play_commands(struct batch *batch);
