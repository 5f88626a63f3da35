/*
 * A POSIX TZ string, like "CET-1CEST,M3.5.0,M10.5.0/3". One ends each zone file, and covers all
 * the years after the changes that the file lists.
 */
#pragma once

#include "lootd/base/calendar.h"

/* A yearly change of the clocks. */
struct zone_change {
    char form; /* 'M': a weekday of a month; 'J': a day from 1, never 29 February; else from 0 */
    int64_t month;
    int64_t week; /* 5 is the last */
    int64_t day;
    int64_t time; /* on the clock as it was before the change */
};

/* Offsets are microseconds east of UTC. */
struct zone_rule {
    int64_t standard_offset;
    int64_t summer_offset;
    struct zone_change summer_start;
    struct zone_change summer_end;
};

/* The offset at some instant, and when it may next change. */
struct zone_span {
    int64_t offset;
    instant until;
};

MUST_USE bool zone_rule_parse(const char *text, struct zone_rule *rule);
struct zone_span zone_rule_span(const struct zone_rule *rule, instant at);
