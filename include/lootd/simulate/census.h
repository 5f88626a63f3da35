/*
 * What the bots did, summed over all of them. Its size follows the content and the days, never the
 * number of players. Arrays are in the order of the content's dicts. Sums of amounts are doubles,
 * which no number of players overflows.
 */
#pragma once

#include "lootd/game/combat/fight.h"
#include "lootd/game/turn.h"
#include "lootd/simulate/guide.h"
#include "lootd/simulate/scenario.h"
#include "lootd/simulate/spread.h"

/* The players who reached a level, and the sums of what it took them. */
struct arrivals {
    int64_t players;
    double days;
    double hours;
};

/* By level, from 1 at index 0 to the highest that anyone reached. */
typedef VEC(struct arrivals) arrival_list;

struct style_count {
    int64_t players;
    double hours;
    double coins; /* at the end, as is the level */
    double level;
    arrival_list *tracks; /* one for each skill, and last the player's own level */
};

/* When players first got somewhere. */
struct milestone {
    int64_t players;
    VEC(int64_t) by_day;
    struct spread minutes; /* played by then */
};

struct flow_part {
    const char *key; /* the ledger's reason */
    double amount;
    int64_t payments;
};

struct flow {
    const char *key; /* the ledger's kind */
    double amount;
    VEC(struct flow_part) parts; /* a dict; "" has what came with no reason of the content's */
};

typedef VEC(struct flow) flow_table;

struct day_count {
    struct spread wealth;
    double earned;
    double spent;
};

/* Of coins, or of one currency. */
struct money_count {
    const char *key;
    flow_table sources;
    flow_table sinks;
    struct day_count *days;
    int64_t days_short; /* of play, on which a player could not pay for a run */
};

struct mission_count {
    int64_t cycles; /* in which players played */
    int64_t completed;
};

struct streak_count {
    int64_t claims;
    int64_t breaks;
    struct spread longest;
};

struct pass_count {
    int64_t premium; /* the players who ever unlocked it */
    struct milestone *tiers;
};

/* Of the entries in cycles that closed. */
struct board_count {
    int64_t entries;
    int64_t prizes;
    int64_t promotions;
    int64_t demotions;
    tally tiers; /* the players in each, at the end */
};

struct pity_count {
    int64_t pulls;
    int64_t rare;
    int64_t forced;
};

struct boost_count {
    int64_t players; /* who ever had it in force */
    int64_t rounds;
};

struct watch_count {
    struct milestone reached;
    struct spread at_the_end;
};

struct spot_count {
    int64_t outcomes[OUTCOME_DEFEAT + 1];
    double coins;
};

struct wear_count {
    int64_t broken;
    double uses; /* of those that broke, as are the hours */
    double hours;
};

struct crop_count {
    int64_t harvested;
    double value;
};

struct stuck_count {
    int64_t players;
    int64_t first_day;
};

/* The sections of which it matters only whether each entry was ever met. */
enum sight {
    SEEN_BLOCK,
    SEEN_MOB,
    SEEN_ITEM,
    SEEN_OFFER,
    SEEN_RECIPE,
    SEEN_ENCHANTMENT,
    SIGHT_COUNT
};

struct census {
    struct arena *arena;
    int64_t actions;
    int64_t rounds;
    int64_t days_played;
    struct style_count *styles;
    VEC(struct money_count) moneys; /* coins, and then the currencies */
    struct spot_count *spots;
    struct wear_count *wear;
    struct crop_count *crops;
    tally mutations[CROP_SLOT_COUNT]; /* the harvests with each value */
    tally rules_applied;
    struct mission_count *missions;
    struct streak_count *streaks;
    struct pass_count *passes;
    struct board_count *boards;
    struct pity_count *pities;
    struct boost_count *boosts;
    struct watch_count *watches; /* in the order of the scenario's */
    bool *seen[SIGHT_COUNT];
    struct stuck_count stuck;
};

struct census census_new(struct arena *arena, const struct guide *guide,
                         const struct scenario *scenario);

void census_count_money(struct census *census, struct money_count *money, size_t day, int64_t delta,
                        struct cause cause);

double flows_total(const flow_table *flows);

void milestone_add(struct arena *arena, struct milestone *milestone, size_t day, int64_t minutes);

/* The day, from 1, by which half of so many players had got there. NaN where fewer ever did. */
double milestone_median_day(const struct milestone *milestone, int64_t players);

/* The same, in hours played. */
double milestone_median_hours(const struct milestone *milestone, int64_t players);

void arrivals_add(struct arrivals *sum, struct arrivals more);

/* One player reached the levels above `from`, up to `to`, after so long. */
void census_count_levels(struct census *census, arrival_list *track, int64_t from, int64_t to,
                         struct arrivals arrival);

/* The highest level that anyone reached on a track. */
int64_t census_highest_level(const struct census *census, size_t styles, size_t track);

int64_t spot_runs(const struct spot_count *spot);
int64_t spot_fights(const struct spot_count *spot);
