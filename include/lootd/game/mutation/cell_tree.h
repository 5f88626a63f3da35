/*
 * Counts the cells that lie in a box. The cells are added in Z-order, which keeps neighbours
 * together, and a tree of disjoint bounding boxes is laid over them. A count takes whole
 * branches that are inside the box and skips those outside, so only the box's surface costs.
 */
#pragma once

#include <stdint.h>

#include "lootd/base/vec.h"

/* Each coordinate is within a few times AMOUNT_MAX of 0, so differences cannot overflow. */
struct cell {
    int64_t x, y, z;
};

/* Both corners are inside it. */
struct box {
    struct cell low, high;
};

struct cell_node {
    struct box bounds;
    const struct cell *const *cells;
    size_t size;
    size_t branch_end; /* the first node that is not below this one */
};

struct cell_tree {
    VEC(const struct cell *) cells; /* in the order of cell_compare */
    VEC(struct cell_node) nodes;    /* each is followed by its branch */
};

struct box_count {
    struct box box;
    int64_t enough; /* counting may stop here */
    int64_t found;
    int64_t steps;
};

int cell_compare(const struct cell *a, const struct cell *b);

/* Once all the cells have been pushed. */
void cell_tree_build(struct arena *arena, struct cell_tree *tree);

/* Adds to `found` and `steps`. */
void cell_tree_count(const struct cell_tree *tree, struct box_count *count);
