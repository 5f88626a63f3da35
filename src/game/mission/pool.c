#include "lootd/game/mission/pool.h"

#include "lootd/base/text.h"
#include "lootd/game/parts.h"

/* Enough for a late match, and for a change to any cadence up to monthly. */
enum { DAYS_REMEMBERED = 40 };

typedef VEC(struct { const char *key; }) key_set; /* a dict */

static int64_t cycle_of_day(const struct turn *turn, const struct pool *pool, civil_day day)
{
    return cycle_of(turn_calendar(turn), pool->cadence, (struct moment){.day = day});
}

static key_set recorded_in(struct turn *turn, const struct pool_record *record,
                           const struct pool *pool, int64_t cycle)
{
    key_set keys = {0};
    for (size_t i = 0; record && i < record->completed.count; i++) {
        if (cycle_of_day(turn, pool, record->completed.at[i].day) == cycle)
            DICT_OBTAIN(turn->scratch, keys, record->completed.at[i].mission);
    }
    return keys;
}

bool pool_has_room(struct turn *turn, struct player *player, const struct mission *mission,
                   struct moment moment)
{
    const struct pool *pool = mission->gate.pool;
    if (!pool)
        return true;
    int64_t cycle = cycle_of_day(turn, pool, moment.day);
    key_set done =
        recorded_in(turn, part_find(turn, player, PART_POOL_RECORDS, pool->key, 0), pool, cycle);

    /* These may have been completed before they joined the pool. */
    VEC_EACH (entry, pool->entries) {
        const struct mission *other = CONTAINER_OF(*entry, const struct mission, gate);
        int64_t own_cycle = cycle_of(turn_calendar(turn), other->cadence, moment);
        const struct mission_progress *row =
            own_cycle < cycle ? NULL
                              : part_find(turn, player, PART_MISSIONS, other->key, own_cycle);
        if (progress_is_complete(row))
            DICT_OBTAIN(turn->scratch, done, other->key);
    }
    return (int64_t)done.count < pool->size || DICT_FIND(done, mission->key);
}

void pool_record(struct turn *turn, struct player *player, const struct mission *mission,
                 struct moment moment)
{
    const struct pool *pool = mission->gate.pool;
    if (!pool)
        return;
    struct pool_record *record = part_obtain(turn, player, PART_POOL_RECORDS, pool->key, 0);

    int64_t oldest = cycle_of_day(turn, pool, moment.day - DAYS_REMEMBERED);
    int64_t cycle = cycle_of_day(turn, pool, moment.day);
    struct pool_record before = *record;
    *record = (struct pool_record){record->row};
    VEC_EACH (old, before.completed) {
        bool is_repeated =
            text_equal(old->mission, mission->key) && cycle_of_day(turn, pool, old->day) == cycle;
        if (old->day >= oldest && !is_repeated)
            *VEC_PUSH(turn->arena, record->completed) = *old;
    }
    *VEC_PUSH(turn->arena, record->completed) = (struct completion){mission->key, moment.day};
}
