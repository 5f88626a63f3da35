/* Finding in the content what a request names. */
#pragma once

#include "lootd/game/turn.h"

/* The element of a table, or NULL with a not_found refusal that names the nearest key. */
#define CONTENT_REQUIRE(turn, table, noun, key)                                             \
    ((const __typeof__(*(table).at) *)content_require((turn), (const struct vec *)&(table), \
                                                      sizeof *(table).at, (noun), (key)))

MUST_USE const void *content_require(struct turn *turn, const struct vec *table, size_t size,
                                     const char *noun, const char *key);
