/* The sections `missions` and `boards`. */
#pragma once

#include "lootd/json/shape.h"

struct content;

struct mission_content {
    int to_be_declared;
};

/* An object shape over struct mission_content, with one field for each section. */
extern const struct shape mission_sections;

/* Checks and indexes what needs more than one value. Runs after errors too, to find the rest. */
void mission_link(struct content *content, struct decoder *decoder);
