/* Conditions on a player's scores, as levels, block modifiers and areas state them. */
#pragma once

#include "lootd/json/shape.h"

struct requirement {
    const char *type;
    const char *objective;
    int64_t min;
    bool sound; /* one that is not has been warned of, and is never met */
};

typedef VEC(struct requirement) requirement_list;

/* Fills a requirement_list. */
extern const struct shape requirements_shape;

bool requirements_are_sound(const requirement_list *requirements);
