#include "lootd/simulate/style.h"

#include <string.h>

enum { MAX_STYLES = 20 };

const struct shape style_shape = OBJECT_SHAPE(
    struct style, "Style",
    {"share", FIELD(struct style, share), INT_IN(1, 1000000), .initial = 30,
     .help = "Its weight among the styles."},
    {"days_per_week", FIELD(struct style, days_per_week), INT_IN(1, 7), .initial = 6,
     .help = "On how many days of 7 a player turns up, on average."},
    {"minutes", FIELD(struct style, minutes), INT_IN(0, 1200), .initial = 45,
     .help = "The length of a day's play, apart from matches."},
    {"seconds_per_action", FIELD(struct style, seconds_per_action), INT_IN(1, 3600), .initial = 10,
     .help = "What a block or a run takes."},
    {"mining", FIELD(struct style, mining), &shape_share, .initial = DECIMAL(0.7),
     .help = "How often a player prefers a block to a run."},
    {"matches", FIELD(struct style, matches), INT_IN(0, 1000), .initial = 3,
     .help = "The matches of a day, on average."},
    {"win_rate", FIELD(struct style, win_rate), &shape_share, .initial = DECIMAL(0.5),
     .help = "The share of matches won."},
    {"plots", FIELD(struct style, plots), INT_IN(0, 1000), .initial = 4,
     .help = "The crops that a player keeps growing."},
    {"weather", FIELD(struct style, weather), &shape_share, .initial = DECIMAL(0.4),
     .help = "The share of crop ticks in which the world suits some mutation rule."},
    {"own_events", FIELD(struct style, own_events), INT_IN(0, 1000000), .initial = 3,
     .help = "How often a day, on average, the game reports each event of its own."},
    {"story_days", FIELD(struct style, story_days), INT_IN(0, 3650), .initial = 2,
     .help = "The days of play after which the game meets the next requirement on an objective "
             "that only it writes. 0 is never."},
    {"clan", FIELD(struct style, clan), &shape_share, .initial = DECIMAL(0.5),
     .help = "The share of players who join a clan."},
    {"trades", FIELD(struct style, trades), INT_IN(0, 20), .initial = 1,
     .help = "How often a day a player sells and buys in the market, and visits a clan's bank."},
    {"receipts_a_month", FIELD(struct style, receipts_a_month), INT_IN(0, 3000),
     .help = "The purchases for real money in 30 days of play, on average."},
    {"codes_a_month", FIELD(struct style, codes_a_month), INT_IN(0, 300),
     .help = "The codes redeemed in 30 days of play, on average."},
    {"code_coins", FIELD(struct style, code_coins), INT_IN(1, AMOUNT_MAX), .initial = 100,
     .help = "What each of those pays."},
    {"scores", FIELD(struct style, scores), &score_amounts_shape,
     .help = "What the game adds to objectives on each day of play."});

static const struct shape styles_shape = {SHAPE_DICT, .element = &style_shape, .min = 1,
                                          .max = MAX_STYLES};

static const char usual_styles[] =
    "{\"casual\": {\"share\": 60, \"days_per_week\": 4, \"minutes\": 15, \"matches\": 1,"
    "              \"win_rate\": 0.4, \"plots\": 2, \"own_events\": 1, \"story_days\": 4},"
    " \"regular\": {},"
    " \"grinder\": {\"share\": 10, \"days_per_week\": 7, \"minutes\": 150, \"matches\": 8,"
    "               \"win_rate\": 0.6, \"plots\": 8, \"own_events\": 10, \"story_days\": 1}}";

bool styles_read(const char *text, struct review *review, style_table *styles)
{
    if (!text)
        text = usual_styles;
    json_t *json = review_parse(review, NULL, text, strlen(text));
    struct decoder decoder = {review->arena, DECODE_REQUEST, review->limits};
    if (json && !decode(&decoder, &styles_shape, json, styles))
        review_error(review, decoder.errors.at[0].path, "%s", decoder.errors.at[0].message);
    json_decref(json);
    return review->errors.count == 0;
}

int64_t style_actions_a_day(const struct style *style)
{
    int64_t seconds = style->minutes * 60;
    return seconds / style->seconds_per_action + 2 * style->matches +
           (seconds / SECONDS_BETWEEN_ROUNDS + 1) * style->plots;
}
