/* The work on raw text around the parser; only src/json needs this. All of it is linear. */
#pragma once

#include <jansson.h>

#include "lootd/base/buffer.h"
#include "lootd/base/error.h"

struct source {
    const char *bytes;
    size_t length;
};

/* Where the string that opens at `quote` closes, or the length of the text if it never does. */
size_t source_string_end(struct source text, size_t quote);

/* The text without its byte order mark. */
struct source source_skip_bom(struct source text);

/* The text in UTF-8, converted into `storage` if it is UTF-16. */
struct source source_to_utf8(struct source text, struct buffer *storage);

/* Overwrites comments and trailing commas with spaces, so that nothing else moves. */
void source_relax(char *bytes, size_t length);

/* Says where jansson stopped and why, in the words of whoever wrote the text. */
void syntax_explain(struct source text, const json_error_t *failure, struct error *error);
