/*
 * One command's playing of the rules: all that a rule may read, and all that it leaves behind.
 * A rule does no I/O and reads no clock, so the same turn serves live play, dry runs, replay, the
 * simulator and the tests.
 *
 * A rule that refuses just returns false, however much it has changed by then: whoever began the
 * turn calls turn_undo, and no trace is left.
 *
 *     turn_begin, turn_join for each player, turn_open, the rule, turn_settle   (referee/settle.h)
 */
#pragma once

#include "lootd/base/dice.h"
#include "lootd/base/error.h"
#include "lootd/content/content.h"
#include "lootd/game/calendar.h"
#include "lootd/game/event.h"
#include "lootd/game/player.h"

struct shared_entry {
    const char *key; /* the owner */
    struct shared_part *value;
};

typedef VEC(struct shared_entry) shared_parts; /* a dict */

enum { HASH_KEY_SIZE = 16 };

/* What the players of one game share. */
struct world {
    struct arena *arena; /* for the shared rows, where the world outlasts its turns' arenas */
    bool in_memory;      /* as for a player: no shared row is ever waited for */
    shared_parts shared[PART_COUNT];
    VEC(civil_day) closed_weeks; /* their first days */
    struct fixed_days fixed_days;
    tally added_refills; /* when each was last added to the content, if there were players */
    unsigned char hash_key[HASH_KEY_SIZE]; /* a secret of this game alone */
    uint64_t turns;                        /* played so far, which gives each its mark */
};

/* Why something moves: the ledger's `kind`, `reason` and `counterparty`. */
struct cause {
    const char *kind; /* a stable constant: "grant", "run", "block", "mission", "death" */
    const char *reason;
    const char *counterparty;
};

/* What a player lacked of one asset. */
struct missing {
    const char *asset;
    int64_t needed;
    int64_t held;
};

typedef VEC(struct missing) missing_list;

/* A requirement that a player does not meet. An open end is UNSET. */
struct unmet {
    const char *fact;
    int64_t min;
    int64_t max;
    int64_t actual;
    bool is_alternative;   /* meeting a neighbour that is one too would do as well */
    const char *objective; /* where the requirement is written with one */
};

typedef VEC(struct unmet) unmet_list;

/* One change of a player's coins or items. */
struct ledger_entry {
    const char *player;
    const char *asset; /* "coins", or an item */
    int64_t delta;
    int64_t balance;
    const char *kind;
    const char *reason; /* these three may be NULL */
    const char *counterparty;
    const char *instance;
};

/* A change in the count of the goods that belong to no player: see economy/goods.h. */
struct transit {
    const char *asset;
    const char *instance; /* or NULL */
    int64_t away;
    int64_t destroyed;
};

/* Mail for a player who has not joined the turn. */
struct posting {
    const char *to;
    const struct letter *letter;
};

enum extent {
    WANT_ALL,
    WANT_GROUP,
    WANT_SLICE, /* up to `most` rows after `group`, along the last column of the key */
    WANT_ID,    /* which is the key of `group` */
    EXTENT_COUNT
};

/* A fact as it stood before the rule: see mission/outset.h. */
struct fact_note {
    const struct player *player;
    struct fact fact;
    int64_t value;
};

/* Something that a rule asked for and that is not loaded. */
struct want {
    struct player *player; /* NULL for a shared part */
    struct part *part;
    enum part_kind kind;
    enum extent extent;
    struct group group;
    int64_t most;
};

typedef VEC(struct want) want_list;

/* Names a board's cycle, and in a league maybe one of its groups. */
struct cycle_id {
    const char *board;
    civil_day start;
    int64_t group;
};

/* A count for the metrics and a line for the debug log, should the turn be committed. */
struct remark {
    const char *counter; /* a constant: "combats", "skill_xp" */
    const char *subject; /* a key of the content, or NULL */
    const char *player;
    int64_t amount;
};

/* One draw under pity. */
struct pull {
    const struct player *player;
    const struct pity *pity;
    bool is_forced;
    bool is_rare;
};

typedef VEC(struct pull) pull_list;

struct turn {
    /* Given by whoever begins the turn. */
    struct arena *arena;   /* lasts as long as the players: for what is put into them */
    struct arena *scratch; /* lasts as long as the turn: for results and working space */
    const struct content *content;
    int64_t content_version;
    const struct limits *limits;
    struct world *world;
    instant now;
    int64_t stamp;    /* grows with real time, to order turns while the game's clock stands still */
    bool by_player;   /* the caller holds a player's token */
    bool reading;     /* it will be undone, so nothing is to be paid */
    pull_list *pulls; /* where given, it gets each of them, in the scratch arena */

    /* Set by turn_begin. */
    uint64_t seed;
    struct dice dice;
    struct dice ids; /* apart from the dice, so that an id tells nothing of a seed */

    VEC(struct player *) players;
    VEC(struct player *) players_before;
    VEC(struct event *) events;
    size_t events_heard; /* by the missions, so far */
    VEC(struct ledger_entry) ledger;
    VEC(struct transit) transits;
    VEC(struct posting) outbox;
    VEC(struct remark) remarks;
    text_list mentioned; /* see turn_mention */
    VEC(struct fact_note) outset;
    struct error error;
    missing_list missing; /* these two are the numbers of a refusal */
    unmet_list unmet;

    want_list wants;
    bool is_blocked;         /* a shared row that it needs is locked elsewhere */
    struct cycle_id awaited; /* a group that must be settled first, if this has a board */
    uint64_t mark;
    struct undo *undo;
};

/* Starts a turn whose first members are set and whose others are zero. */
void turn_begin(struct turn *turn, uint64_t seed, uint64_t id_seed);

/* Lets the turn change a player. */
void turn_join(struct turn *turn, struct player *player);

/* A player's own members, without the parts, as they were on joining. */
const struct player *turn_player_before(const struct turn *turn, const struct player *player);

/* A player who has joined, or NULL. */
struct player *turn_player(const struct turn *turn, const char *id);

/* Notes that the reply names a player who may not have joined, for their erasure to find it. */
void turn_mention(struct turn *turn, const char *id);

/* Puts the players and the world back as they were. */
void turn_undo(struct turn *turn);

/* Remembers some bytes, for turn_undo to put back. Gives the copy. */
void *turn_remember(struct turn *turn, void *bytes, size_t size);

/* Whether the turn will be played again, so that a costly rule may as well stop here. */
static inline bool turn_is_waiting(const struct turn *turn)
{
    return turn->wants.count > 0 || turn->is_blocked || turn->awaited.board;
}

#define turn_refuse(turn, ...) error_set(&(turn)->error, __VA_ARGS__)

/* `*sum += more`, or a refusal that names `what` where that would pass AMOUNT_MAX. */
MUST_USE bool turn_add(struct turn *turn, int64_t *sum, int64_t more, const char *what);

/* Writes the ledger entry for a change that has been made. `change` names what moved. */
void turn_record(struct turn *turn, const struct player *player, struct cause cause,
                 struct ledger_entry change);

struct event *turn_emit(struct turn *turn, struct player *player, enum event_type type,
                        int64_t count);

/* For an EVENT_FEED_ONLY, whose player need not be loaded. It is dropped if they are erased. */
struct event *turn_announce(struct turn *turn, const char *player, enum event_type type);

void turn_remark(struct turn *turn, const struct player *player, const char *counter,
                 const char *subject, int64_t amount);

/* A fresh id for an instance, job, crop or run, in the lasting arena. */
const char *turn_new_id(struct turn *turn);

/* The same, where a later one must sort after an earlier one. */
const char *turn_new_ordered_id(struct turn *turn);

/* Whether the game's clock has reached an expiry, where UNSET is never. */
static inline bool turn_has_reached(const struct turn *turn, instant expiry)
{
    return expiry != UNSET && expiry <= turn->now;
}

static inline struct calendar turn_calendar(const struct turn *turn)
{
    return (struct calendar){&turn->content->settings, &turn->world->fixed_days};
}

/* Bits that are fixed for a game, a number and some texts (ended by NULL), and cannot be foreseen.
 */
uint64_t turn_hash(const struct turn *turn, int64_t number, const char *const *texts);
