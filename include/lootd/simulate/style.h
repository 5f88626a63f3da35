/* How one kind of player plays, and what the game around such a player does. */
#pragma once

#include "lootd/content/review.h"
#include "lootd/content/skill.h"

/* A round is the farming and the errands that a bot does every few minutes. */
enum { SECONDS_BETWEEN_ROUNDS = 300 };

struct style {
    const char *key;
    int64_t share; /* of the players, as a weight */
    int64_t days_per_week;
    int64_t minutes;
    int64_t seconds_per_action;
    decimal mining; /* the share of actions that go to a block, and not to a run */
    int64_t matches;
    decimal win_rate;
    int64_t plots;
    decimal weather;
    int64_t own_events;
    int64_t story_days;
    decimal clan;
    int64_t trades;
    int64_t receipts_a_month;
    int64_t codes_a_month;
    int64_t code_coins;
    tally scores;
};

typedef VEC(struct style) style_table;

/* Reads {"name": {...}} into the review's arena, or for NULL gives casual, grinder and regular. */
MUST_USE bool styles_read(const char *text, struct review *review, style_table *styles);

/* Its blocks, runs, matches and plantings, at most. */
int64_t style_actions_a_day(const struct style *style);

extern const struct shape style_shape;
