/* Checks and comparisons of people's text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "lootd/base/vec.h"

enum { RANDOM_ID_SIZE = 17 };

/* Like strcmp() == 0, but NULL equals NULL and nothing else. */
static inline bool text_equal(const char *a, const char *b)
{
    return a == b || (a && b && keys_compare(a, b) == 0);
}

/* The names end in NULL. */
bool text_is_among(const char *text, const char *const *names);

bool text_has_prefix(const char *text, const char *prefix);

/* "." or "..", which HTTP clients resolve before they send a path. Nothing new may have such an id.
 */
bool text_is_dot_segment(const char *text);

#define DOT_SEGMENT_ADVICE "HTTP clients take \".\" and \"..\" out of a path, so choose another"

/* Equal but for letter case, `_` and `-`: "xpRequired" and "XP_REQUIRED". */
bool text_equal_loosely(const char *a, const char *b);

/* The length of the longest prefix that is well-formed UTF-8. */
size_t text_utf8_prefix(const char *bytes, size_t length);

/* Well-formed UTF-8 with no control characters. */
bool text_is_printable(const char *bytes, size_t length);

/* Nothing but digits, which spell no more than `most`. */
bool text_is_number_up_to(const char *text, unsigned long most);

/* Adds the items of a list such as "a, b" to `items`. NULL has none. */
void text_split_list(struct arena *arena, const char *text, text_list *items);

/* Spells 64 bits as 16 hexadecimal digits. Gives `text`. */
const char *text_random_id(uint64_t bits, char text[static RANDOM_ID_SIZE]);

/* Finds the known name that a misspelt one is closest to. Set `typed`, then offer each name. */
struct nearest {
    const char *typed;
    const char *name; /* NULL until one is offered */
    size_t distance;
};

void nearest_offer(struct nearest *nearest, const char *name);

/* Whether the best name is close enough to be a likely typing slip. */
bool nearest_is_close(const struct nearest *nearest);

/* The pieces between separators, without the spaces around them. */
text_list text_split(struct arena *arena, const char *text, char separator);
