/* A stretch of time in which something can be had or used. Both ends belong to it. */
#pragma once

#include "lootd/base/calendar.h"
#include "lootd/json/shape.h"

struct window {
    instant from; /* either is UNSET for an open end */
    instant to;
};

/*
 * The fields `available_from` and `available_to`, or `usable_from` and `usable_to`, to be lent:
 * {"", FIELD(struct area, available), &available_shape}.
 */
extern const struct shape available_shape, usable_shape;

bool window_holds(struct window window, instant now);
