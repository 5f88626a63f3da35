#include "lootd/game/turn.h"

#include <endian.h>
#include <inttypes.h>
#include <sodium.h>
#include <string.h>

#include "lootd/base/text.h"

struct undo {
    struct undo *earlier;
    void *bytes;
    size_t size;
    char before[];
};

/* A VEC's elements. Its own three members are remembered with whatever holds it. */
#define REMEMBER_ELEMENTS(turn, vec) turn_remember((turn), (vec).at, (vec).count * sizeof *(vec).at)

void turn_begin(struct turn *turn, uint64_t seed, uint64_t id_seed)
{
    turn->seed = seed;
    turn->dice = dice_seeded(seed);
    turn->ids = dice_seeded(id_seed);
    turn->mark = ++turn->world->turns;
}

void *turn_remember(struct turn *turn, void *bytes, size_t size)
{
    if (size == 0)
        return NULL;
    struct undo *undo = arena_take(turn->scratch, sizeof *undo + size);
    *undo = (struct undo){.earlier = turn->undo, .bytes = bytes, .size = size};
    memcpy(undo->before, bytes, size);
    turn->undo = undo;
    return undo->before;
}

void turn_undo(struct turn *turn)
{
    for (; turn->undo; turn->undo = turn->undo->earlier)
        memcpy(turn->undo->bytes, turn->undo->before, turn->undo->size);
}

/* Remembers the elements of one of a player's dicts, and gives the copy to `before`. */
#define REMEMBER_DICT(turn, player, before, dict) \
    ((before)->dict.at = REMEMBER_ELEMENTS(turn, (player)->dict))

void turn_join(struct turn *turn, struct player *player)
{
    size_t own_size = offsetof(struct player, parts);
    struct player *before = arena_copy(turn->scratch, player, own_size);
    turn_remember(turn, player, own_size);
    REMEMBER_DICT(turn, player, before, effects);
#define X(name, ...) REMEMBER_DICT(turn, player, before, name);
    PLAYER_TALLIES(X)
#undef X
    player->is_new = player->created_at == UNSET;
    if (player->is_new)
        player->stamp = turn->stamp;
    *VEC_PUSH(turn->scratch, turn->players) = player;
    *VEC_PUSH(turn->scratch, turn->players_before) = before;
}

const struct player *turn_player_before(const struct turn *turn, const struct player *player)
{
    size_t index = 0;
    while (turn->players.at[index] != player)
        index++;
    return turn->players_before.at[index];
}

struct player *turn_player(const struct turn *turn, const char *id)
{
    VEC_EACH (player, turn->players) {
        if (strcmp((*player)->id, id) == 0)
            return *player;
    }
    return NULL;
}

void turn_mention(struct turn *turn, const char *id)
{
    *VEC_PUSH(turn->scratch, turn->mentioned) = id;
}

bool turn_add(struct turn *turn, int64_t *sum, int64_t more, const char *what)
{
    if (amount_add(*sum, more, sum))
        return true;
    return turn_refuse(turn, ERROR_LIMIT_REACHED,
                       "%s would pass the largest amount, %" PRId64 ": it is %" PRId64
                       ", and changes by %" PRId64,
                       what, AMOUNT_MAX, *sum, more);
}

void turn_record(struct turn *turn, const struct player *player, struct cause cause,
                 struct ledger_entry change)
{
    if (change.delta == 0)
        return;
    change.player = player->id;
    change.kind = cause.kind;
    change.reason = cause.reason;
    change.counterparty = cause.counterparty;
    *VEC_PUSH(turn->scratch, turn->ledger) = change;
}

struct event *turn_emit(struct turn *turn, struct player *player, enum event_type type,
                        int64_t count)
{
    struct event *event = turn_announce(turn, player->id, type);
    event->player = player;
    event->count = count;
    return event;
}

struct event *turn_announce(struct turn *turn, const char *player, enum event_type type)
{
    struct event *event = ARENA_NEW(turn->scratch, struct event);
    *event =
        (struct event){type, event_kinds[type].name, .arena = turn->scratch, .player_id = player};
    *VEC_PUSH(turn->scratch, turn->events) = event;
    return event;
}

void turn_remark(struct turn *turn, const struct player *player, const char *counter,
                 const char *subject, int64_t amount)
{
    *VEC_PUSH(turn->scratch, turn->remarks) = (struct remark){counter, subject, player->id, amount};
}

const char *turn_new_id(struct turn *turn)
{
    return text_random_id(dice_bits(&turn->ids), arena_alloc(turn->arena, RANDOM_ID_SIZE));
}

const char *turn_new_ordered_id(struct turn *turn)
{
    return arena_format(turn->arena, "%014" PRIx64 "%06" PRIx64, (uint64_t)turn->stamp,
                        dice_bits(&turn->ids) >> 40);
}

uint64_t turn_hash(const struct turn *turn, int64_t number, const char *const *texts)
{
    /* Each text is hashed by itself, and then with what came before. */
    uint64_t chain[2] = {htole64((uint64_t)number)}, hash = 0;
    for (; *texts; texts++) {
        crypto_shorthash((unsigned char *)&chain[1], (const unsigned char *)*texts, strlen(*texts),
                         turn->world->hash_key);
        crypto_shorthash((unsigned char *)&hash, (const unsigned char *)chain, sizeof chain,
                         turn->world->hash_key);
        chain[0] = hash;
    }
    return le64toh(hash);
}
