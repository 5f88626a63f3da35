/*
 * One simulated player, and how it takes a turn. A bot decides what to try (habits.h); only the
 * rules decide what comes of it, and the census hears of it through the diary (diary.h).
 */
#pragma once

#include "lootd/game/boost.h"
#include "lootd/simulate/simulation.h"

/* What a bot has learnt of one level of one area. */
struct spot_memory {
    int64_t hurt;         /* the HP that it expects to lose there */
    size_t shunned_until; /* the day on which it dares go back, after losing */
};

/* A bot's dealings in one currency. Days are days of play, from 1. */
struct purse {
    int64_t held;             /* as of its last turn */
    const struct offer *wish; /* that it is saving for, or NULL */
    int64_t wished_on;
    int64_t short_on; /* the last day on which it could not pay for a run */
    int64_t topped_up_on;
};

struct bot {
    struct simulation *simulation;
    const struct content *content;
    const struct guide *guide;
    struct census *census;
    const struct style *style;
    size_t number;
    bool rehearsing; /* no board pays it */

    struct dice schedule; /* when it plays, and how its matches go */
    struct dice dice;     /* all its other choices, and the seeds of its turns */
    struct player *player;
    struct world world; /* its own: simulation.h says what bots share */
    struct turn turn;
    pull_list pulls;
    struct diary *diary;

    instant now;
    size_t day;
    int64_t played; /* microseconds */
    int64_t days_played;
    int64_t reports; /* of matches, receipts and codes, which need ids */
    int64_t week_points;
    bool lost_gear; /* since its last errands */
    enum { CLANLESS, CLAN_JOINER, CLAN_FOUNDER } calling;
    boost_list boosts; /* as of its last round */

    int64_t *held; /* these two by item */
    int64_t *in_the_making;
    struct purse *purses;
    struct spot_memory *spots;
};

/* A newcomer, in the simulation's `life`. */
struct bot *bot_new(struct simulation *simulation, size_t number, size_t style, struct dice *seeds);

/* Plays one turn around `rule`, which may use bot->turn. Whether it was accepted. */
#define BOT_PLAY(bot, rule) bot_end_turn((bot), bot_begin_turn(bot) && (rule))
bool bot_begin_turn(struct bot *bot);
bool bot_end_turn(struct bot *bot, bool accepted);

/*
 * The last turn at the present time, for the rules' functions that only look. What they give lasts
 * until the next turn.
 */
struct turn *bot_view(struct bot *bot);

/* A new player who stands in for somebody else, for this turn. The census ignores them. */
struct player *bot_meet_stranger(struct bot *bot);

void bot_spend_time(struct bot *bot, int64_t seconds);

/* An index below `count`, at random. */
size_t bot_pick(struct bot *bot, size_t count);

/* How many of an item it has beyond those that it keeps, which may be fewer than none. */
static inline int64_t bot_surplus(const struct bot *bot, size_t item)
{
    return bot->held[item] - bot->guide->items[item].keep;
}

int64_t bot_holds(const struct bot *bot, const char *item);
struct purse *bot_purse(const struct bot *bot, const char *currency);
