#include "lootd/game/mutation/survey.h"

#include <math.h>
#include <stdlib.h>

/* A block or a particle. */
struct object {
    struct cell cell;
    const void *report;
};

struct sightings {
    VEC(const struct cell *) cells; /* sorted */
};

static int compare_cells(const struct cell *a, const struct cell *b)
{
    if (a->y != b->y)
        return a->y < b->y ? -1 : 1;
    if (a->x != b->x)
        return a->x < b->x ? -1 : 1;
    return (a->z > b->z) - (a->z < b->z);
}

static int compare_objects(const void *a, const void *b)
{
    return compare_cells(&((const struct object *)a)->cell, &((const struct object *)b)->cell);
}

static struct sightings *sightings_of(const struct survey *survey, const struct adjacency *entry,
                                      enum source source)
{
    return &survey->sightings[entry->number * SOURCE_COUNT + source];
}

/* A cell counts once among blocks, and a particle counts once whichever of its ids matched. */
static bool is_repeat(const struct sightings *seen, enum source source, const struct cell *cell)
{
    if (!seen->cells.count)
        return false;
    const struct cell *last = seen->cells.at[seen->cells.count - 1];
    return source == SOURCE_PARTICLES ? last == cell : compare_cells(last, cell) == 0;
}

/* Shows an object to the entries that look for this id. Objects must come in order. */
static void deal(struct survey *survey, enum source source, const char *id, const struct cell *cell,
                 double age_seconds)
{
    const struct map *watched = &survey->rules->watchers[source];
    if (!id || !watched->count || survey->steps_left < 0)
        return;
    const watcher_list *watchers = map_get(watched, id_in_capitals(survey->arena, id));
    if (!watchers)
        return;
    survey->steps_left -= (int64_t)watchers->count * SIGHTING_STEPS;
    VEC_EACH (entry, *watchers) {
        struct sightings *seen = sightings_of(survey, *entry, source);
        bool is_too_old = age_seconds > (double)(*entry)->max_age / DECIMAL_ONE;
        if (!is_too_old && !is_repeat(seen, source, cell))
            *VEC_PUSH(survey->arena, seen->cells) = cell;
    }
}

static void deal_block(struct survey *survey, const struct object *object)
{
    const struct block_report *block = object->report;
    deal(survey, SOURCE_BLOCKS, block->id, &object->cell, 0);
    deal(survey, SOURCE_BLOCKS, block_base_id(survey->arena, block->id), &object->cell, 0);
    if (block->particle_ids.count)
        deal(survey, SOURCE_BLOCK_PARTICLES, ANY_ID, &object->cell, 0);
    VEC_EACH (id, block->particle_ids)
        deal(survey, SOURCE_BLOCK_PARTICLES, *id, &object->cell, 0);
}

static void deal_particle(struct survey *survey, const struct object *object)
{
    const struct particle_report *particle = object->report;
    const char *block = particle->block, *event = particle->event;
    const char *ids[] = {
        ANY_ID,
        particle->id,
        block ? arena_format(survey->arena, "block:%s", block) : NULL,
        event ? arena_format(survey->arena, "blockevent:%s", event) : NULL,
        block && event ? arena_format(survey->arena, "blockevent:%s:%s", block, event) : NULL,
    };
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        deal(survey, SOURCE_PARTICLES, ids[i], &object->cell, particle->age_seconds);
}

static void deal_in_order(struct survey *survey, struct object *objects, size_t count,
                          void (*deal_one)(struct survey *, const struct object *))
{
    if (count > 1)
        qsort(objects, count, sizeof *objects, compare_objects);
    for (size_t i = 0; i < count && survey->steps_left >= 0; i++)
        deal_one(survey, &objects[i]);
}

void survey_take(struct survey *survey, const struct tick *tick)
{
    size_t entries = survey->rules->adjacency_count;
    if (!entries)
        return;
    survey->sightings = ARENA_ARRAY(survey->arena, struct sightings, entries * SOURCE_COUNT);

    struct object *blocks = ARENA_ARRAY(survey->arena, struct object, tick->blocks.count);
    for (size_t i = 0; i < tick->blocks.count; i++)
        blocks[i] = (struct object){tick->blocks.at[i].cell, &tick->blocks.at[i]};
    deal_in_order(survey, blocks, tick->blocks.count, deal_block);

    struct object *particles = ARENA_ARRAY(survey->arena, struct object, tick->particles.count);
    for (size_t i = 0; i < tick->particles.count; i++) {
        const struct particle_report *each = &tick->particles.at[i];
        struct cell cell = {(int64_t)floor(each->x), (int64_t)floor(each->y),
                            (int64_t)floor(each->z)};
        particles[i] = (struct object){cell, each};
    }
    deal_in_order(survey, particles, tick->particles.count, deal_particle);
}

/* The first sighting from `low` on that is not before the target. The nearer, the cheaper. */
static size_t seek(struct survey *survey, const struct sightings *seen, size_t low,
                   struct cell target)
{
    size_t high = low;
    for (size_t stride = 1; high < seen->cells.count; stride *= 2) {
        survey->steps_left--;
        if (compare_cells(seen->cells.at[high], &target) >= 0)
            break;
        low = high + 1;
        high += stride;
    }
    for (high = high < seen->cells.count ? high : seen->cells.count; low < high;) {
        survey->steps_left--;
        size_t middle = low + (high - low) / 2;
        if (compare_cells(seen->cells.at[middle], &target) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int64_t count_between(struct survey *survey, const struct sightings *seen, struct cell low,
                             struct cell high, int64_t enough)
{
    int64_t count = 0;
    size_t at = seek(survey, seen, 0, low);
    while (at < seen->cells.count && seen->cells.at[at]->y <= high.y && count < enough) {
        struct cell cell = *seen->cells.at[at];
        struct cell next = {cell.x, cell.y, low.z};
        if (cell.x < low.x || cell.x > high.x) {
            next.x = low.x;
            next.y += cell.x > high.x;
        } else if (cell.z >= low.z) {
            size_t row_end = seek(survey, seen, at, (struct cell){cell.x, cell.y, high.z + 1});
            count += (int64_t)(row_end - at);
            at = row_end;
            next.x++;
        }
        at = seek(survey, seen, at, next);
    }
    return count;
}

/* Coordinates and offsets are amounts, so their sums are far from the ends of int64_t. */
static struct cell moved(struct cell cell, const int64_t by[static AXIS_COUNT], int64_t sign)
{
    return (struct cell){cell.x + sign * by[AXIS_X], cell.y + sign * by[AXIS_Y],
                         cell.z + sign * by[AXIS_Z]};
}

int64_t survey_count(struct survey *survey, const struct adjacency *entry, enum source source,
                     struct cell crop, int64_t enough)
{
    static const int64_t faces[][AXIS_COUNT] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                                {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    const struct sightings *seen = sightings_of(survey, entry, source);
    if (survey->steps_left < 0)
        return 0;
    if (!entry->faces_only) {
        struct cell centre = moved(crop, entry->offset, 1);
        return count_between(survey, seen, moved(centre, entry->radii, -1),
                             moved(centre, entry->radii, 1), enough);
    }
    int64_t count = 0;
    for (size_t i = 0; i < COUNT_OF(faces) && count < enough; i++) {
        struct cell face = moved(crop, faces[i], 1);
        count += count_between(survey, seen, face, face, 1);
    }
    return count;
}
