/* The sections `crops`, `drop_lists`, `growth` and `mutations`. */
#pragma once

#include "lootd/json/shape.h"

struct content;

struct crop_content {
    int to_be_declared;
};

/* An object shape over struct crop_content, with one field for each section. */
extern const struct shape crop_sections;

/* Checks and indexes what needs more than one value. Runs after errors too, to find the rest. */
void crop_link(struct content *content, struct decoder *decoder);
