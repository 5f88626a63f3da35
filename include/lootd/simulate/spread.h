/*
 * Percentiles of any number of amounts, in bounded memory. Amounts below 256 are kept exactly, and
 * greater ones are rounded down by less than 1%. A zeroed spread is empty.
 */
#pragma once

#include <stdint.h>

#include "lootd/base/vec.h"

struct spread {
    VEC(uint32_t) buckets;
    int64_t count;
};

/* `amount` is not negative. */
void spread_add(struct arena *arena, struct spread *spread, int64_t amount);

/* The least amount that `percent` of all do not exceed. */
int64_t spread_percentile(const struct spread *spread, int percent);
