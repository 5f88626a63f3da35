/* When each chore is next due. The loop's alone. */
#pragma once

#include "lootd/engine/services.h"
#include "lootd/engine/workers.h"

struct schedule *schedule_new(const struct services *services, struct workers *workers);

/* None of its chores may be running. */
void schedule_free(struct schedule *schedule);

/* Starts the chores that are due, longest due first, on no more than a fifth of the workers. */
void schedule_start_due(struct schedule *schedule);

/* Whether a chore is between two steps of one job, and so is due again in a moment. */
bool schedule_has_resting(const struct schedule *schedule);
