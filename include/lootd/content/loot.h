/* What every game system hands out or asks for: loot tables, fixed rewards, tools. */
#pragma once

#include "lootd/json/shape.h"

struct loot_row {
    int64_t weight; /* in `table` */
    decimal chance; /* in `always` */
    struct range coins;
    struct range xp;
    const char *item; /* or NULL */
    struct range quantity;
};

struct loot {
    int64_t draws;
    VEC(struct loot_row) table;
    VEC(struct loot_row) always;
    int64_t total_weight;
};

struct stack {
    const char *item;
    int64_t quantity;
};

typedef VEC(struct stack) stack_list;

/* Coins, XP and items with no chance about them. */
struct bundle {
    int64_t coins;
    int64_t xp;
    stack_list items;
};

struct tool_need {
    const char *type; /* NULL where no tool is needed */
    int64_t min_tier;
};

extern const struct shape loot_shape, stack_shape, bundle_shape, tool_need_shape;
