/* Jansson values as text. Unlike jansson's own printer, this one spells 0.84 as 0.84. */
#pragma once

#include <jansson.h>

#include "lootd/base/arena.h"
#include "lootd/base/buffer.h"

/* Compact, with members in their order. `name` is as for the writer; a NULL value is null. */
void json_print(struct buffer *out, const char *name, const json_t *json);
const char *json_print_text(struct arena *arena, const json_t *json);

/* Someone's text made fit for a message: cut after about `most` bytes, controls as \u0007. */
void excerpt_add(struct buffer *out, const char *text, size_t most);

/* Continues a path like "levels[2].tool" with a key or, if that is NULL, with an index. */
void path_add(struct buffer *path, const char *key, size_t index);

/*
 * Declares `key` and `member` for each member of an object in turn. Anything else has none. The
 * outer loop only declares `key`, so `break` works.
 */
/* NOLINTBEGIN(bugprone-macro-parentheses): names being declared */
#define JSON_EACH(key, member, object)                                               \
    for (const char *key = json_next_key((object), NULL); key; key = NULL)           \
        for (json_t * member;                                                        \
             key && (member = json_object_iter_value(json_object_key_to_iter(key))); \
             key = json_next_key((object), key))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The key after one that this function gave, or the first after NULL. */
const char *json_next_key(const json_t *object, const char *key);
