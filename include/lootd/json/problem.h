/*
 * How the decoder words its problems. The way down to the current value
 * is a chain of steps on the stack, so a path costs nothing until a problem spells it out.
 */
#pragma once

#include "lootd/json/decode.h"

struct decode_step {
    const struct decode_step *parent;
    const char *key; /* NULL in a list */
    size_t index;
};

/* A text as a message shows it: in quotes, and cut short. */
const char *problem_quote(struct decoder *decoder, const char *text);

/* Each reports a problem with the current value. */
void problem_expected(struct decoder *decoder, const json_t *given, const char *format, ...)
    PRINTF_LIKE(3, 4);
void problem_unknown_field(struct decoder *decoder, const struct field_list *fields);
void problem_unknown_name(struct decoder *decoder, const char *const *names, const json_t *given);
void problem_unknown_key(struct decoder *decoder, const char *section, const char *key);
