/* The rows that parts are made of. parts.h says how the rules reach them. */
#pragma once

#include "lootd/base/calendar.h"
#include "lootd/content/cadence.h"
#include "lootd/content/loot.h"
#include "lootd/game/storage.h"

/* Begins every row. A part is sorted by key, then number; one that it has no use for is "" or 0. */
struct row {
    const char *key;
    int64_t number;
    bool removed;
    bool stored;       /* it was loaded from the database */
    uint64_t saved_by; /* the last turn that can put it back as it was */
};

/* A count that starts again with each cycle of a cadence: see cycle.h. */
struct counter {
    struct cadence cadence;
    int64_t count;
    instant at; /* when it last grew, so that a clock that is set back does not empty it */
};

/* One for each cadence that a thing has lately had, the latest first. */
typedef VEC(struct counter) counter_list;

extern const struct shape counters_shape;

struct holding {
    struct row row; /* key: the item */
    int64_t quantity;
    int64_t instanced; /* equals the quantity where every copy is known to be an instance */
};

enum mutation_slot { MUTATION_CLIMATE, MUTATION_LUNAR, MUTATION_RARITY, MUTATION_SLOT_COUNT };

/* What an instance keeps of the crop that it was. */
struct harvested {
    int64_t size;
    const char *mutations[MUTATION_SLOT_COUNT];
    int64_t value;
};

extern const struct shape harvested_shape;

struct instance {
    struct row row; /* key: the item; number: a serial, so the oldest comes first */
    const char *id;
    int64_t durability; /* UNSET where it has none */
    text_list enchantments;
    const struct harvested *harvested; /* or NULL */
};

struct purchase {
    struct row row; /* key: the offer */
    int64_t bought;
    int64_t from_stock; /* how many of those came out of a shared stock */
    counter_list recent;
};

struct stock {
    struct row row; /* key: the offer */
    int64_t sold;
    counter_list recent;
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
    instant completed_at;  /* or UNSET */
    uint64_t completed_by; /* not stored: the mark of the turn that completed it */
};

/* A mission that was never begun has no row. */
static inline bool progress_is_complete(const struct mission_progress *row)
{
    return row && row->completed_at != UNSET;
}

/* How long after its end a match may be reported. */
#define OLDEST_REPORT (7 * DAY)

struct match_guard {
    struct row row; /* key: the match */
    int64_t xp;
    int64_t points;
    civil_day week_start; /* the board that the points went to */
    instant granted_at;
};

/* Its key is an event board's or that of a struct ranked; its number a cycle's first day. */
struct board_entry {
    struct row row;
    int64_t points;
    instant reached_at;
    bool hidden;          /* it holds no rank */
    int64_t event_points; /* weekly: the part that no match guard accounts for */
    int64_t group;        /* from 1 in a league, with its tier; UNSET for a share; else 0 */
    const char *tier;
    const char *clan; /* of a share: see board/clan_scores.h */
    int64_t scorers;  /* of a clan's entry */
};

struct payout {
    struct row row;      /* key: the board; number: the cycle's first day */
    int64_t rank;        /* UNSET for a league's member who held none */
    const char *rewards; /* JSON of a list of rewards, frozen when the cycle closed */
    const char *tier;    /* that the player moves to, or NULL */
    const char *clan;    /* that won it, or NULL */
    instant paid_at;     /* UNSET until it is paid */
};

/* Each kind of row that rules can ask for, with its descriptor. Locks are taken in this order. */
#define PART_LIST(X)                                  \
    X(PART_HOLDINGS, holding_storage)                 \
    X(PART_INSTANCES, instance_storage)               \
    X(PART_PURCHASES, purchase_storage)               \
    X(PART_PAYMENTS, payment_storage)                 \
    X(PART_CODES, code_storage)                       \
    X(PART_CAMPAIGNS, campaign_storage)               \
    X(PART_BROADCASTS, broadcast_storage)             \
    X(PART_CLAIM_GUARDS, claim_guard_storage)         \
    X(PART_STOCK, stock_storage)                      \
    X(PART_MAIL, letter_storage)                      \
    X(PART_LISTINGS, listing_storage)                 \
    X(PART_LISTING_TAGS, listing_tag_storage)         \
    X(PART_STAKES, stake_storage)                     \
    X(PART_BACKLOGS, backlog_storage)                 \
    X(PART_REVERSALS, reversal_storage)               \
    X(PART_REVERSED_PLAYERS, reversed_player_storage) \
    X(PART_REVERSED_ENTRIES, reversed_entry_storage)  \
    X(PART_JOBS, job_storage)                         \
    X(PART_RUNS, run_storage)                         \
    X(PART_DEATHS, death_storage)                     \
    X(PART_CROPS, crop_storage)                       \
    X(PART_LEVEL_REWARDS, level_reward_storage)       \
    X(PART_MISSIONS, mission_storage)                 \
    X(PART_POOL_RECORDS, pool_record_storage)         \
    X(PART_STREAKS, streak_storage)                   \
    X(PART_SEASONS, season_storage)                   \
    X(PART_CLAIMS, claim_storage)                     \
    X(PART_GUARDS, guard_storage)                     \
    X(PART_WEEKS, week_storage)                       \
    X(PART_STANDINGS, standing_storage)               \
    X(PART_CYCLES, board_cycle_storage)               \
    X(PART_SCORES, score_storage)                     \
    X(PART_LEAGUE_SEATS, league_seat_storage)         \
    X(PART_LEAGUE_INTAKES, league_intake_storage)     \
    X(PART_LOGINS, login_storage)                     \
    X(PART_CREDENTIALS, credential_storage)           \
    X(PART_SAVES, save_storage)                       \
    X(PART_PAYOUTS, payout_storage)                   \
    X(PART_CLANS, clan_storage)                       \
    X(PART_CLAN_SCORES, clan_score_storage)           \
    X(PART_CLAN_NAMES, clan_name_storage)             \
    X(PART_SEATS, seat_storage)

enum part_kind {
#define X(kind, storage) kind,
    PART_LIST(X)
#undef X
        PART_COUNT
};

#define X(kind, name) extern const struct storage name;
PART_LIST(X)
#undef X

extern const struct storage *const part_storages[PART_COUNT];

/* Rows that are loaded together. As in a row, the member that does not count is "" or 0. */
struct group {
    const char *key;
    int64_t number;
};

typedef VEC(struct group) group_set; /* sorted */

/* Rows that were loaded in their order: all after one place, and up to another. */
struct slice {
    struct group after;
    struct group last; /* its key is NULL where the part has no more */
};

/* The rows of one kind and one owner. */
struct part {
    VEC(struct row *) rows; /* sorted */
    group_set loaded;       /* the groups, and the rows that came in a slice or by id */
    VEC(struct slice) slices;
    group_set ids; /* that have been looked for */
    bool complete;
    uint64_t saved_by; /* the last turn that can put `rows` back as it was */
};

/* A part whose owner is not a player. */
struct shared_part {
    const char *owner;
    struct part part;
    group_set busy; /* the rows that another transaction has locked */
};
