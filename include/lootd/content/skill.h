/* The sections `skills` and `blocks`. */
#pragma once

#include "lootd/json/shape.h"

struct content;

struct skill_content {
    int to_be_declared;
};

/* An object shape over struct skill_content, with one field for each section. */
extern const struct shape skill_sections;

/* Checks and indexes what needs more than one value. Runs after errors too, to find the rest. */
void skill_link(struct content *content, struct decoder *decoder);
