/* The sections `items`, `enchantments`, `recipes` and `shop`. */
#pragma once

#include "lootd/json/shape.h"

struct content;

struct economy_content {
    int to_be_declared;
};

/* An object shape over struct economy_content, with one field for each section. */
extern const struct shape economy_sections;

/* Checks and indexes what needs more than one value. Runs after errors too, to find the rest. */
void economy_link(struct content *content, struct decoder *decoder);
