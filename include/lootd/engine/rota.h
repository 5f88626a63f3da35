/* When each chore is next due. The loop's alone. */
#pragma once

#include "lootd/engine/services.h"
#include "lootd/engine/workers.h"

struct rota *rota_new(const struct services *services);

/* None of its chores may be running. */
void rota_free(struct rota *rota);

/* Starts the chores that are due, longest due first, on no more than a fifth of the workers. */
void rota_start_due(struct rota *rota, struct workers *workers);
