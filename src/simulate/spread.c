#include "lootd/simulate/spread.h"

/* The buckets between one power of two and the next. */
enum { OCTAVE = 128 };

void spread_add(struct arena *arena, struct spread *spread, int64_t amount)
{
    size_t bucket = 0;
    for (; amount / 2 >= OCTAVE; amount /= 2)
        bucket += OCTAVE;
    bucket += (size_t)amount;

    while (spread->buckets.count <= bucket)
        VEC_PUSH(arena, spread->buckets);
    spread->buckets.at[bucket]++;
    spread->count++;
}

int64_t spread_percentile(const struct spread *spread, int percent)
{
    int64_t seen = 0;
    for (size_t bucket = 0; bucket < spread->buckets.count; bucket++) {
        seen += spread->buckets.at[bucket];
        if (seen * 100 < spread->count * percent)
            continue;
        size_t halvings = bucket < OCTAVE ? 0 : bucket / OCTAVE - 1;
        return (int64_t)((bucket - halvings * OCTAVE) << halvings);
    }
    return 0;
}
