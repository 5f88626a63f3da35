#include "lootd/game/gate.h"

#include <math.h>
#include <stdlib.h>

#include "lootd/game/window.h"

/*
 * The entries race, each for a time that is exponential at the rate of its weight, and the first
 * `size` are drawn. That is drawing by weight without replacement, and an entry's time depends on
 * no other, so publishing one more displaces at most one.
 */
static double time_of(const struct turn *turn, uint64_t race, const struct gate *entry)
{
    uint64_t bits = turn_hash(turn, (int64_t)race, (const char *[]){entry->key, NULL});
    return entry->weight > 0 ? -log(((double)(bits >> 12) + 0.5) / 0x1p52) / (double)entry->weight
                             : INFINITY;
}

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static void draw_anew(struct turn *turn, const struct player *player, struct draw *draw)
{
    const struct pool *pool = draw->pool;
    const char *whose = pool->shared ? "" : player->id;
    uint64_t race = turn_hash(turn, draw->cycle, (const char *[]){"pool", pool->key, whose, NULL});
    size_t count = pool->entries.count;
    double *times = ARENA_ARRAY(turn->scratch, double, count);
    for (size_t i = 0; i < count; i++)
        times[i] = time_of(turn, race, pool->entries.at[i]);
    double *sorted = arena_copy(turn->scratch, times, count * sizeof *times);
    qsort(sorted, count, sizeof *sorted, compare_times);

    double last = sorted[int_min(pool->size, (int64_t)count) - 1];
    draw->drawn.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (pool->entries.at[i]->weight > 0 && times[i] <= last)
            DICT_OBTAIN(player->arena, draw->drawn, pool->entries.at[i]->key);
    }
}

static struct draw *last_draw(struct player *player, const struct pool *pool)
{
    VEC_EACH (draw, player->draws) {
        if (draw->pool == pool)
            return draw;
    }
    struct draw *draw = VEC_PUSH(player->arena, player->draws);
    *draw = (struct draw){pool, UNSET};
    return draw;
}

bool gate_is_drawn(struct turn *turn, struct player *player, const struct gate *gate, instant at)
{
    if (!gate->pool)
        return true;
    struct calendar calendar = turn_calendar(turn);
    int64_t cycle = cycle_of(calendar, gate->pool->cadence, moment_at(calendar, at));
    struct draw *draw = last_draw(player, gate->pool);
    if (draw->cycle != cycle) {
        draw->cycle = cycle;
        draw_anew(turn, player, draw);
    }
    return DICT_FIND(draw->drawn, gate->key) != NULL;
}

bool gate_is_open(struct turn *turn, struct player *player, const struct gate *gate)
{
    return window_is_open(turn, gate->available) && gate_is_drawn(turn, player, gate, turn->now) &&
           requirements_are_met(turn, player, &gate->requirements);
}

bool gate_is_known(struct turn *turn, struct player *player, const struct gate *gate)
{
    return !gate->hidden || gate_is_open(turn, player, gate);
}

bool gate_is_listed(struct turn *turn, struct player *player, const struct gate *gate)
{
    return window_spans(gate->available, turn->now) && gate_is_known(turn, player, gate);
}

static bool refuse_undrawn(struct turn *turn, const struct pool *pool, const char *noun,
                           const char *key)
{
    char at[TIME_TEXT_SIZE];
    instant next = cycle_resets_at(turn, pool->cadence);
    return turn_refuse(turn, ERROR_NOT_AVAILABLE,
                       "%s %s is not in the draw of the pool %s, which %s%s", noun, key, pool->key,
                       next == UNSET ? "draws only once" : "draws again at ",
                       next == UNSET ? "" : instant_format(next, at));
}

bool gate_check(struct turn *turn, struct player *player, const struct gate *gate, const char *noun,
                const char *key)
{
    return window_check(turn, gate->available, noun, key) &&
           (gate_is_drawn(turn, player, gate, turn->now) ||
            refuse_undrawn(turn, gate->pool, noun, key)) &&
           requirements_check(turn, player, &gate->requirements, noun, key);
}

const void *gated_require(struct turn *turn, struct player *player, struct lookup lookup,
                          const char *noun, const char *key)
{
    const char *found = dict_find(lookup.dict, key, lookup.size);
    if (found && gate_is_known(turn, player,
                               (const struct gate *)(found + lookup.hidden_at -
                                                     offsetof(struct gate, hidden))))
        return found;
    content_refuse_key(turn, lookup, noun, key);
    return NULL;
}
