/*
 * A player, as the rules see one. The small things that nearly every command needs are in the
 * struct itself. The things that can be many are rows in parts (parts.h), loaded when asked for.
 *
 * Strings are never copied or freed: they belong to the content, the request or the batch, which
 * all outlive the player. A list inside a row or a slot is replaced, never changed in place.
 */
#pragma once

#include "lootd/game/attendance.h"
#include "lootd/game/rows.h"

#define GUEST_PREFIX "guest:"

/*
 * The tallies in a player's row. Each is a member of the struct, a `json` column and a member of
 * the export: its name, the shape of a value, and its help.
 */
#define EXPORTED_TALLIES(X)                                                                    \
    X(scores, &shape_integer, "Skill levels follow from these.")                               \
    X(stats, &shape_amount, "The counters of the profile.")                                    \
    X(started, &shape_amount, "The currencies whose starting amount the player has had.")      \
    X(refills, &shape_instant, "For each refill, and hp, the time up to which it is counted.") \
    X(pity, &shape_amount, "For each pity key, the draws since the last rare row.")            \
    X(cooldowns, &shape_instant, "When each cooldown ends.")

/* With the one that is not exported: for each skill, the instant of its last level-up message. */
#define PLAYER_TALLIES(X) EXPORTED_TALLIES(X) X(notices, NULL, NULL)

enum equipment_slot { SLOT_WEAPON, SLOT_ARMOR, SLOT_CAPE, SLOT_COUNT };

/* Repeats the instance's enchantments, so that stats need no part. */
struct equipped {
    const char *item; /* NULL in an empty slot */
    const char *instance;
    text_list enchantments;
};

struct effect {
    const char *key; /* its type */
    decimal magnitude;
    instant expires_at; /* UNSET for one that lasts until removed */
};

/* The entries that a pool has for a player in one cycle. */
struct draw {
    const struct pool *pool;
    int64_t cycle;
    text_list drawn; /* their keys, as a dict */
};

/* The best of a player's logins with outside issuers. */
enum login_grade { LOGIN_NONE, LOGIN_ANONYMOUS, LOGIN_NAMED };

struct player {
    const char *id;
    const char *name;
    instant created_at; /* UNSET until the first write */
    int64_t stamp;      /* of the turn of that write */
    bool is_new;        /* as this turn began */
    bool erased;        /* only a tombstone is left */
    bool banned;
    bool unranked;
    const char *ban_reason;
    enum login_grade login;
    instant erases_at;      /* UNSET unless they have asked for it */
    int64_t token_epoch;    /* a token of an earlier epoch is void */
    int64_t serial;         /* the last number given to a row, to tell older from newer */
    int64_t save_floor;     /* the highest version of a save that is gone */
    const char *clan;       /* its id, or NULL */
    text_list applications; /* to clans; replaced, never changed in place */
    struct attendance attendance;

    int64_t coins;
    int64_t xp;
    int64_t level;
    int64_t hp;
    int64_t win_streak;
    int64_t longest_win_streak;
    struct equipped equipment[SLOT_COUNT];
    VEC(struct effect) effects; /* a dict */
#define X(name, ...) tally name;
    PLAYER_TALLIES(X)
#undef X

    /* Kept by part_add and part_remove, so that limits need no part. */
    int64_t instance_count;
    int64_t crop_count;
    int64_t job_count;
    int64_t save_count;

    /* Not stored. Whoever changes `scores` recomputes the skills, which sets it again. */
    const struct content *skills_resolved_under;

    /* Most commands reach none, so each is NULL until player_part makes it in this arena. */
    struct part *parts[PART_COUNT];
    VEC(struct draw) draws; /* the last that gate.c worked out, of each pool */
    struct arena *arena;
};

extern const struct storage player_storage;
extern const char *const slot_names[];

/* A player who has never played, and of whose rows nothing is known. */
void player_init(struct player *player, struct arena *arena, const char *id);

/* One who is stored nowhere: every part is there, and none is ever waited for. */
struct player *player_new(struct arena *arena, const char *id);

static inline struct part *player_part(struct player *player, enum part_kind kind)
{
    if (!player->parts[kind])
        player->parts[kind] = ARENA_NEW(player->arena, struct part);
    return player->parts[kind];
}

/* One who came by a device or an anonymous login, and has no better. store/players.h says it in
 * SQL. */
bool player_is_guest(const struct player *player);

static inline bool player_is_ranked(const struct player *player)
{
    return !player->banned && !player->unranked;
}

static inline int64_t tally_get(const tally *entries, const char *key)
{
    const struct tally_entry *entry = DICT_FIND(*entries, key);
    return entry ? entry->value : 0;
}

void tally_set(struct arena *arena, tally *entries, const char *key, int64_t value);
/* For counters: stops at AMOUNT_MAX. */
void tally_count(struct arena *arena, tally *entries, const char *key, int64_t more);
