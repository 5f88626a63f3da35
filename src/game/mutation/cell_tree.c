#include "lootd/game/mutation/cell_tree.h"

#include "lootd/base/number.h"
#include "lootd/base/search.h"

enum { LEAF_CELLS = 16 };

/* Three places for each bit, since x comes before y and z where they differ in the same one. */
static int place_of(int64_t a, int64_t b, int axis_rank)
{
    return a == b ? 0 : 3 * (64 - __builtin_clzll((uint64_t)(a ^ b))) + axis_rank;
}

/* The highest place at which two cells differ, were their bits interleaved; 0 for equal cells. */
static int first_difference(const struct cell *a, const struct cell *b)
{
    return (int)int_max(place_of(a->x, b->x, 2),
                        int_max(place_of(a->y, b->y, 1), place_of(a->z, b->z, 0)));
}

int cell_compare(const struct cell *a, const struct cell *b)
{
    const int64_t differences[] = {a->z - b->z, a->y - b->y, a->x - b->x};
    int64_t deciding = differences[first_difference(a, b) % 3];
    return (deciding > 0) - (deciding < 0);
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

/* Where a run of cells, not all equal, crosses the plane that parts its first from its last. */
static size_t split_of(const struct cell *const *cells, size_t size)
{
    int plane = first_difference(cells[0], cells[size - 1]);
    return COUNT_LEADING(i, size, first_difference(cells[0], cells[i]) < plane);
}

/* Each level splits at a lower place, so there are at most 192 of them. */
static struct box add_branch(struct arena *arena, struct cell_tree *tree,
                             const struct cell *const *cells, size_t size)
{
    size_t index = tree->nodes.count;
    VEC_PUSH(arena, tree->nodes);
    struct box bounds = {*cells[0], *cells[0]};
    if (size > LEAF_CELLS && first_difference(cells[0], cells[size - 1])) {
        size_t split = split_of(cells, size);
        bounds = add_branch(arena, tree, cells, split);
        bounds = box_around(bounds, add_branch(arena, tree, cells + split, size - split));
    } else {
        for (size_t i = 1; i < size; i++)
            bounds = box_around(bounds, (struct box){*cells[i], *cells[i]});
    }
    tree->nodes.at[index] = (struct cell_node){bounds, cells, size, tree->nodes.count};
    return bounds;
}

void cell_tree_build(struct arena *arena, struct cell_tree *tree)
{
    if (tree->cells.count)
        add_branch(arena, tree, tree->cells.at, tree->cells.count);
}

static int64_t count_each(const struct cell *const *cells, size_t size, struct box box)
{
    int64_t found = 0;
    for (size_t i = 0; i < size; i++)
        found += (gaps(&box.low, cells[i]) | gaps(cells[i], &box.high)) >= 0;
    return found;
}

void cell_tree_count(const struct cell_tree *tree, struct box_count *count)
{
    struct box box = count->box;
    for (size_t at = 0; at < tree->nodes.count && count->found < count->enough;) {
        const struct cell_node *node = &tree->nodes.at[at];
        count->steps++;
        if (!box_meets(&box, &node->bounds)) {
            at = node->branch_end;
        } else if (box_holds(&box, &node->bounds)) {
            count->found += (int64_t)node->size;
            at = node->branch_end;
        } else if (++at == node->branch_end) {
            count->found += count_each(node->cells, node->size, box);
            count->steps += (int64_t)node->size;
        }
    }
}
