#include "lootd/game/mutation/cell_tree.h"

#include "lootd/base/number.h"

enum { LEAF_CELLS = 16, ROOT = 1 };

static bool has_lower_top_bit(uint64_t a, uint64_t b)
{
    return a < b && a < (a ^ b);
}

/* As if the coordinates' bits were interleaved: the axis that differs in the highest bit decides.
 */
int cell_compare(const struct cell *a, const struct cell *b)
{
    int64_t first = a->x, second = b->x;
    if (has_lower_top_bit((uint64_t)(first ^ second), (uint64_t)(a->y ^ b->y)))
        first = a->y, second = b->y;
    if (has_lower_top_bit((uint64_t)(first ^ second), (uint64_t)(a->z ^ b->z)))
        first = a->z, second = b->z;
    return (first > second) - (first < second);
}

static struct box box_around(struct box a, struct box b)
{
    return (struct box){
        {int_min(a.low.x, b.low.x), int_min(a.low.y, b.low.y), int_min(a.low.z, b.low.z)},
        {int_max(a.high.x, b.high.x), int_max(a.high.y, b.high.y), int_max(a.high.z, b.high.z)}};
}

/* Negative where a is beyond b on any axis: one sign to test, as three would be mispredicted. */
static int64_t gaps(const struct cell *a, const struct cell *b)
{
    return (b->x - a->x) | (b->y - a->y) | (b->z - a->z);
}

static bool box_meets(const struct box *a, const struct box *b)
{
    return (gaps(&a->low, &b->high) | gaps(&b->low, &a->high)) >= 0;
}

static bool box_holds(const struct box *outer, const struct box *inner)
{
    return (gaps(&outer->low, &inner->low) | gaps(&inner->high, &outer->high)) >= 0;
}

static struct box build_node(struct cell_tree *tree, size_t node, size_t first, size_t size)
{
    struct box bounds = {*tree->cells.at[first], *tree->cells.at[first]};
    if (size > LEAF_CELLS) {
        bounds = box_around(build_node(tree, 2 * node, first, size / 2),
                            build_node(tree, 2 * node + 1, first + size / 2, size - size / 2));
    } else {
        for (size_t i = first; i < first + size; i++)
            bounds = box_around(bounds, (struct box){*tree->cells.at[i], *tree->cells.at[i]});
    }
    return tree->bounds[node] = bounds;
}

void cell_tree_build(struct arena *arena, struct cell_tree *tree)
{
    if (!tree->cells.count)
        return;
    size_t leaves = 1;
    while (leaves * LEAF_CELLS < tree->cells.count)
        leaves *= 2;
    tree->bounds = ARENA_ARRAY(arena, struct box, 2 * leaves);
    build_node(tree, ROOT, 0, tree->cells.count);
}

static int64_t count_each(const struct cell *const *cells, size_t size, struct box box)
{
    int64_t found = 0;
    for (size_t i = 0; i < size; i++)
        found += (gaps(&box.low, cells[i]) | gaps(cells[i], &box.high)) >= 0;
    return found;
}

static void count_node(const struct cell_tree *tree, size_t node, size_t first, size_t size,
                       struct box_count *count)
{
    const struct box *bounds = &tree->bounds[node], *box = &count->box;
    count->steps++;
    if (count->found >= count->enough || !box_meets(box, bounds))
        return;
    if (box_holds(box, bounds)) {
        count->found += (int64_t)size;
    } else if (size <= LEAF_CELLS) {
        count->found += count_each(tree->cells.at + first, size, *box);
        count->steps += (int64_t)size;
    } else {
        count_node(tree, 2 * node, first, size / 2, count);
        count_node(tree, 2 * node + 1, first + size / 2, size - size / 2, count);
    }
}

void cell_tree_count(const struct cell_tree *tree, struct box_count *count)
{
    if (tree->cells.count)
        count_node(tree, ROOT, 0, tree->cells.count, count);
}
