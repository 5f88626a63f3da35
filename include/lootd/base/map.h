/*
 * A hash table from strings to pointers, in an arena. A zeroed map is empty. Keys are not copied.
 * The hash is keyed by a secret of the process, so callers cannot choose keys that collide.
 */
#pragma once

#include <stddef.h>

#include "lootd/base/arena.h"

struct map {
    struct map_slot *slots;
    size_t count;
    size_t capacity;
};

void *map_get(const struct map *map, const char *key);
void map_put(struct arena *arena, struct map *map, const char *key, void *value);
void map_remove(struct map *map, const char *key);
