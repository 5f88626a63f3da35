/*
 * From bytes to jansson values. The text is scanned for its depth and its number of values before
 * jansson sees it, so a hostile document costs no more than its length. A repeated key is an error.
 */
#pragma once

#include <jansson.h>

#include "lootd/base/error.h"
#include "lootd/base/limits.h"

/*
 * A request body: strict JSON, where an empty body is {}. The caller owns the result. NULL comes
 * with invalid_json (naming the line, the column and any likely cause) or too_large.
 */
MUST_USE json_t *json_parse_body(const char *bytes, size_t length, const struct limits *limits,
                                 struct error *error);

/* The same for a file as people save it: a BOM, UTF-16, comments and trailing commas are fine. */
MUST_USE json_t *json_parse_file(const char *bytes, size_t length, const struct limits *limits,
                                 struct error *error);
