/* The sections `combat`, `mobs` and `areas`. */
#pragma once

#include "lootd/json/shape.h"

struct content;

struct combat_content {
    int to_be_declared;
};

/* An object shape over struct combat_content, with one field for each section. */
extern const struct shape combat_sections;

/* Checks and indexes what needs more than one value. Runs after errors too, to find the rest. */
void combat_link(struct content *content, struct decoder *decoder);
