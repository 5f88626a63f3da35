/*
 * Decodes a request straight from its text, several times as fast as through jansson's tree. It
 * only ever accepts: at anything wrong or unusual it gives up, and json_parse_body and decode then
 * give the answer. What it accepts, they would have decoded to the same value.
 */
#pragma once

#include "lootd/json/shape.h"

/* The value, in the arena, or NULL. */
MUST_USE void *decode_directly(struct arena *arena, const struct limits *limits,
                               const struct shape *shape, const char *bytes, size_t length);
