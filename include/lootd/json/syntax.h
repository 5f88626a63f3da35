/* The work on raw text around the parser; only src/json needs this. All of it is linear. */
#pragma once

#include <jansson.h>

#include "lootd/base/buffer.h"
#include "lootd/base/error.h"
#include "lootd/json/outline.h"

struct source {
    const char *bytes;
    size_t length;
};

static inline bool source_is_space(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

/* Where the string that opens at `quote` closes, or the length of the text if it never does. */
size_t source_string_end(struct source text, size_t quote);

/* The text without its byte order mark. */
struct source source_skip_bom(struct source text);

/* Counts lines and columns. Set `text`, then ask for offsets that never decrease. */
struct source_cursor {
    struct source text;
    size_t offset;
    struct position passed;
};

struct position source_advance(struct source_cursor *cursor, size_t offset);

/* A file as people save it. It may refer to the bytes that it was read from. */
struct saved_text {
    struct source written; /* in UTF-8 */
    struct source strict;  /* the same, with spaces over its comments and trailing commas */
    struct buffer converted;
    struct buffer relaxed;
};

struct saved_text saved_text_read(const char *bytes, size_t length);
void saved_text_free(struct saved_text *text);

/* Says where jansson stopped and why, in the words of whoever wrote the text. */
struct position syntax_explain(struct source text, const json_error_t *failure,
                               struct error *error);
