/* Cross-origin rules for browsers. Tokens travel in a header, so cookies are never allowed. */
#pragma once

#include "lootd/base/buffer.h"
#include "lootd/base/error.h"
#include "lootd/base/vec.h"

struct cors {
    bool allows_any;
    text_list origins;
};

/* Reads "*", "https://a.example, https://b.example", or "" for no origin at all. */
MUST_USE bool cors_parse(struct arena *arena, const char *text, struct cors *cors,
                         struct error *error);

/* `origin` is the request's Origin header, or NULL. */
bool cors_allows(const struct cors *cors, const char *origin);

/* Adds the header lines that every reply carries. */
void cors_write(const struct cors *cors, const char *origin, struct buffer *head);
