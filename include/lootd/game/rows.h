/* The rows that a player's parts are made of. parts.h says how the rules reach them. */
#pragma once

#include "lootd/base/calendar.h"
#include "lootd/content/loot.h"

/* Begins every row. A part is sorted by key, then number; one that it has no use for is "" or 0. */
struct row {
    const char *key;
    int64_t number;
    bool removed;
    bool stored;       /* it was loaded from the database */
    uint64_t saved_by; /* the last turn that can put it back as it was */
};

struct holding {
    struct row row; /* key: the item */
    int64_t quantity;
};

struct instance {
    struct row row; /* key: the item; number: a serial, so the oldest comes first */
    const char *id;
    int64_t durability; /* UNSET where it has none */
    text_list enchantments;
};

struct purchase {
    struct row row; /* key: the offer */
    int64_t bought;
    int64_t from_stock; /* how many of those came out of a shared stock */
};

struct job {
    struct row row; /* key: its id */
    int64_t serial;
    const char *recipe;
    int64_t quantity;
    stack_list outputs; /* of the whole job, as promised when the inputs were taken */
    instant started_at;
    instant ready_at;
};

struct run_record {
    struct row row; /* key: its id */
    int64_t serial;
    instant at;
    const char *area;
    int64_t level;
    const char *outcome;
    int64_t content_version;
    int64_t seed;
    const char *inputs; /* JSON: all that a replay needs besides the content and the seed */
    const char *result; /* JSON: the run as it was answered */
};

struct death_record {
    struct row row; /* key: the run's id */
    int64_t serial;
    instant at;
    const char *area;
    int64_t level;
    int64_t coins_lost;
    decimal percent;
    decimal fatigue;
    int64_t previous_streak;
    bool unarmed;
};

enum mutation_slot { MUTATION_CLIMATE, MUTATION_LUNAR, MUTATION_RARITY, MUTATION_SLOT_COUNT };

struct crop {
    struct row row; /* key: its id */
    int64_t serial;
    const char *kind; /* the key in the content's `crops` */
    bool by_server;
    int64_t x, y, z; /* UNSET without a position */
    instant planted_at;
    int64_t size;
    int64_t reported_stage; /* UNSET while it grows by the clock */
    const char *mutations[MUTATION_SLOT_COUNT];
    int64_t last_roll[MUTATION_SLOT_COUNT]; /* microseconds on the cooldown clock, or UNSET */
};

/* A level whose one-off rewards have been paid. */
struct level_reward {
    struct row row; /* key: the skill; number: the level */
    instant paid_at;
};

struct mission_progress {
    struct row row; /* key: the mission; number: the cycle's first day, 0 for `once` */
    int64_t progress;
    instant completed_at; /* UNSET until it is paid */
};

struct match_guard {
    struct row row; /* key: the match */
    int64_t xp;
    int64_t points;
    civil_day week_start; /* the board that the points went to */
    instant granted_at;
};

struct board_entry {
    struct row row; /* weekly: number is the Monday; standing: key is what the board ranks */
    int64_t points;
    int64_t event_points; /* weekly: the part that no match guard accounts for */
    instant reached_at;
    bool hidden; /* the player is banned, and holds no rank */
};

struct payout {
    struct row row; /* number: the week's Monday */
    int64_t rank;
    const char *rewards; /* JSON of a list of bundles, frozen when the week closed */
    instant paid_at;     /* UNSET until it is paid */
};

/* name, row type, what is loaded together: the rows of one key, or of one number */
#define PART_LIST(X)                                     \
    X(PART_HOLDINGS, struct holding, BY_KEY)             \
    X(PART_INSTANCES, struct instance, BY_KEY)           \
    X(PART_PURCHASES, struct purchase, BY_KEY)           \
    X(PART_JOBS, struct job, BY_KEY)                     \
    X(PART_RUNS, struct run_record, BY_KEY)              \
    X(PART_DEATHS, struct death_record, BY_KEY)          \
    X(PART_CROPS, struct crop, BY_KEY)                   \
    X(PART_LEVEL_REWARDS, struct level_reward, BY_KEY)   \
    X(PART_MISSIONS, struct mission_progress, BY_NUMBER) \
    X(PART_GUARDS, struct match_guard, BY_KEY)           \
    X(PART_WEEKS, struct board_entry, BY_NUMBER)         \
    X(PART_STANDINGS, struct board_entry, BY_KEY)        \
    X(PART_PAYOUTS, struct payout, BY_NUMBER)

enum part_kind {
#define X(name, type, grouping) name,
    PART_LIST(X)
#undef X
        PART_COUNT
};

enum grouping { BY_KEY, BY_NUMBER };

/* Rows that are loaded together. As in a row, the member that does not count is "" or 0. */
struct group {
    const char *key;
    int64_t number;
};

struct part {
    VEC(struct row *) rows;   /* sorted */
    VEC(struct group) loaded; /* sorted */
    bool complete;
    uint64_t saved_by; /* the last turn that can put `rows` back as it was */
};
