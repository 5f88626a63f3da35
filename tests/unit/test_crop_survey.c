/* The index of a tick's blocks and particles, against a plain loop. */
#include <stdlib.h>

#include "lootd/game/mutation/survey.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/table.h"

static struct dice dice;

static struct cell cell_near(int64_t origin, int64_t spread)
{
    int64_t x = dice_between(&dice, -spread, spread), y = dice_between(&dice, -spread, spread);
    return (struct cell){origin + x, origin + y, origin + dice_between(&dice, -spread, spread)};
}

static bool is_in_box(const struct adjacency *entry, struct cell crop, struct cell cell)
{
    return llabs(cell.x - crop.x - entry->offset[AXIS_X]) <= entry->radii[AXIS_X] &&
           llabs(cell.y - crop.y - entry->offset[AXIS_Y]) <= entry->radii[AXIS_Y] &&
           llabs(cell.z - crop.z - entry->offset[AXIS_Z]) <= entry->radii[AXIS_Z];
}

static int64_t count_plainly(const struct tick *tick, const struct adjacency *entry,
                             struct cell crop, bool each_cell_once)
{
    int64_t count = 0;
    VEC_EACH (block, tick->blocks) {
        bool counts = strcmp(block->id, "other") != 0 && is_in_box(entry, crop, block->cell);
        for (__auto_type earlier = tick->blocks.at; counts && each_cell_once && earlier < block;
             earlier++)
            counts = strcmp(earlier->id, "other") == 0 ||
                     memcmp(&earlier->cell, &block->cell, sizeof block->cell) != 0;
        count += counts;
    }
    return count;
}

/* Each block has a particle of its name in its cell. */
static struct tick scatter(int64_t origin, int64_t spread)
{
    static const char *const ids[] = {"a", "B", "other"};
    struct tick tick = tick_blank();
    for (int64_t left = dice_between(&dice, 0, 200); left > 0; left--) {
        const char *id = ids[dice_between(&dice, 0, 2)];
        struct cell cell = cell_near(origin, spread);
        *VEC_PUSH(&scratch, tick.blocks) = (struct block_report){id, cell};
        *VEC_PUSH(&scratch, tick.particles) = (struct particle_report){
            id, .x = (double)cell.x, .y = (double)cell.y, .z = (double)cell.z};
    }
    return tick;
}

START_TEST(the_indexed_count_equals_a_plain_loop)
{
    static const int64_t origins[] = {0, AMOUNT_MAX - 64, -AMOUNT_MAX + 64};
    struct table *table = table_new(
        "{'mutations': {'Rules': [{'Set': 'RAIN', 'RequiresAdjacentItems': [{'Ids': ['A', 'b']}],"
        "'RequiresAdjacentParticles': [{'ParticleSystemIds': ['A', 'b']}]}]}}");
    const struct rule_set *set = &table->content->crop.mutations;
    int64_t total = 0, mismatches = 0;
    dice = dice_seeded(1);
    for (int round = 0; round < 300; round++) {
        int64_t origin = origins[round % 3], spread = INT64_C(1) << round % 7;
        struct tick tick = scatter(origin, spread);
        struct survey survey = {&scratch, set, INT64_MAX};
        survey_take(&survey, &tick);
        for (int query = 0; query < 40; query++) {
            bool of_blocks = query % 2;
            struct adjacency entry =
                (of_blocks ? set->rules.at->blocks : set->rules.at->particles).entries.at[0];
            for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
                entry.radii[axis] = dice_between(&dice, 0, spread);
                entry.offset[axis] = dice_between(&dice, -spread / 2, spread / 2);
            }
            struct cell crop = cell_near(origin, spread);
            int64_t expected = count_plainly(&tick, &entry, crop, of_blocks);
            enum source source = of_blocks ? SOURCE_BLOCKS : SOURCE_PARTICLES;
            mismatches += survey_count(&survey, &entry, source, crop, INT64_MAX) != expected;
            mismatches +=
                int_min(survey_count(&survey, &entry, source, crop, 5), 5) != int_min(expected, 5);
            total += expected;
        }
    }
    ck_assert_int_eq(mismatches, 0);
    ck_assert_int_gt(total, 10000);
    table_free(table);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_indexed_count_equals_a_plain_loop);
}
