/* The pieces of a request's target. */
#pragma once

#include <jansson.h>

#include "lootd/base/arena.h"
#include "lootd/base/error.h"

/* Undoes percent-encoding. NULL where that is broken, or the result is not printable UTF-8. */
char *url_decode(struct arena *arena, const char *text, size_t length, bool plus_is_space);

/* A query string as an object of strings, which the caller releases. NULL comes with an error. */
MUST_USE json_t *url_parse_query(struct arena *arena, const char *query, struct error *error);

/* One parameter's value. NULL where it is absent, or the query is broken. */
const char *url_find_parameter(struct arena *arena, const char *query, const char *name);
