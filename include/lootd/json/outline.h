/*
 * Where things are in a JSON file, which jansson forgets. An outline visits each member and each
 * list element in the order of the text, at a cost that is linear in its length.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct position {
    size_t line;   /* from 1; 0 where it is unknown */
    size_t column; /* from 1, in characters */
};

struct landmark {
    const char *path; /* as in a problem: "Rules[2].Set"; valid during the visit */
    struct position position;
    size_t first_line; /* where the same object had this key before, or 0 */
};

typedef void landmark_visitor(void *context, const struct landmark *landmark);

/* Takes what json_parse_file takes. Landmarks are right up to the first break in the syntax. */
void json_outline(const char *bytes, size_t length, landmark_visitor *visit, void *context);
