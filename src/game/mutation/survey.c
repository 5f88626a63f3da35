#include "lootd/game/mutation/survey.h"

#include <math.h>
#include <stdlib.h>

/* A block or a particle. */
struct object {
    struct cell cell;
    const void *report;
};

static int compare_objects(const void *a, const void *b)
{
    return cell_compare(&((const struct object *)a)->cell, &((const struct object *)b)->cell);
}

static struct cell_tree *sightings_of(const struct survey *survey, const struct adjacency *entry,
                                      enum source source)
{
    return &survey->sightings[entry->number * SOURCE_COUNT + source];
}

/* A cell counts once among blocks, and a particle counts once whichever of its ids matched. */
static bool is_repeat(const struct cell_tree *seen, enum source source, const struct cell *cell)
{
    if (!seen->cells.count)
        return false;
    const struct cell *last = seen->cells.at[seen->cells.count - 1];
    return source == SOURCE_PARTICLES ? last == cell : cell_compare(last, cell) == 0;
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
        struct cell_tree *seen = sightings_of(survey, *entry, source);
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
    survey->sightings = ARENA_ARRAY(survey->arena, struct cell_tree, entries * SOURCE_COUNT);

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

    for (size_t i = 0; i < entries * SOURCE_COUNT && survey->steps_left >= 0; i++) {
        cell_tree_build(survey->arena, &survey->sightings[i]);
        survey->steps_left -= (int64_t)survey->sightings[i].nodes.count * NODE_STEPS;
    }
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
    const struct cell_tree *seen = sightings_of(survey, entry, source);
    if (survey->steps_left < 0)
        return 0;

    struct box_count count = {.enough = enough};
    if (entry->faces_only) {
        for (size_t i = 0; i < COUNT_OF(faces); i++) {
            count.box.low = count.box.high = moved(crop, faces[i], 1);
            cell_tree_count(seen, &count);
        }
    } else {
        struct cell centre = moved(crop, entry->offset, 1);
        count.box = (struct box){moved(centre, entry->radii, -1), moved(centre, entry->radii, 1)};
        cell_tree_count(seen, &count);
    }
    survey->steps_left -= count.steps;
    return count.found;
}
