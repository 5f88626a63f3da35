#include "lootd/game/parts.h"

#include <assert.h>
#include <string.h>

#include "lootd/base/search.h"

const struct storage *const part_storages[PART_COUNT] = {
#define X(kind, storage) [kind] = &(storage),
    PART_LIST(X)
#undef X
};

enum { SPARE_ROWS_IN_A_SLICE = 16 };

/* A part, as a turn reaches it. */
struct reach {
    struct turn *turn;
    enum part_kind kind;
    struct part *part;
    struct player *player; /* NULL for a shared part */
    struct arena *arena;
};

size_t part_row_size(enum part_kind kind)
{
    return part_storages[kind]->shape->size;
}

struct group part_group_of(enum part_kind kind, const char *key, int64_t number)
{
    const struct storage *storage = part_storages[kind];
    if (storage_group_width(storage) == 2)
        return (struct group){key, number};
    bool is_by_key = storage->shape->fields[0].offset == offsetof(struct row, key);
    return is_by_key ? (struct group){key, 0} : (struct group){"", number};
}

static inline int compare(const char *key, int64_t number, struct group other)
{
    int order = keys_compare(key, other.key);
    return order ? order : (number > other.number) - (number < other.number);
}

int row_compare(const void *first, const void *second)
{
    const struct row *a = first, *b = second;
    return compare(a->key, a->number, (struct group){b->key, b->number});
}

/* The index of the first row that is not before this place. */
static size_t row_index(const struct part *part, const char *key, int64_t number)
{
    struct row *const *rows = part->rows.at;
    struct group place = {key, number};
    return COUNT_LEADING(i, part->rows.count, compare(rows[i]->key, rows[i]->number, place) < 0);
}

/* Whether a group is in the set. Either way, `index` is its place there. */
static bool locate_group(const group_set *groups, struct group group, size_t *index)
{
    *index = COUNT_LEADING(i, groups->count, compare(group.key, group.number, groups->at[i]) > 0);
    return *index < groups->count && compare(group.key, group.number, groups->at[*index]) == 0;
}

void groups_add(struct arena *arena, group_set *groups, struct group group)
{
    size_t index;
    if (!locate_group(groups, group, &index))
        *VEC_INSERT(arena, *groups, index) = group;
}

bool part_is_loaded(const struct part *part, struct group group)
{
    size_t index;
    return part->complete || locate_group(&part->loaded, group, &index);
}

void part_insert(struct arena *arena, struct part *part, struct row *row)
{
    size_t index = row_index(part, row->key, row->number);
    *VEC_INSERT(arena, part->rows, index) = row;
}

static void want(struct reach at, enum extent extent, struct group group, size_t most)
{
    if (extent == WANT_SLICE || extent == WANT_ID) /* a cursor or an id may not outlast the turn */
        group.key = arena_text(at.arena, group.key);
    *VEC_PUSH(at.turn->scratch, at.turn->wants) =
        (struct want){at.player, at.part, at.kind, extent, group, (int64_t)most};
}

static inline void need(struct reach at, const char *key, int64_t number)
{
    if (at.part->complete)
        return;
    struct group group = part_group_of(at.kind, key, number);
    if (!part_is_loaded(at.part, group))
        want(at, WANT_GROUP, group, 0);
}

/* A row is remembered as it is handed out, so that undoing costs what the turn touched. */
static inline struct row *hand_out(struct reach at, struct row *row)
{
    if (row && row->saved_by != at.turn->mark) {
        turn_remember(at.turn, row, part_row_size(at.kind));
        row->saved_by = at.turn->mark;
    }
    return row;
}

static struct row_span hand_out_span(struct reach at, size_t first, size_t end)
{
    if (first >= end || !at.part->rows.at)
        return (struct row_span){0};
    for (size_t i = first; i < end; i++)
        hand_out(at, at.part->rows.at[i]);
    return (struct row_span){at.part->rows.at + first, end - first};
}

static inline struct row *row_if_at(const struct part *part, size_t index, struct group place)
{
    struct row *row = index < part->rows.count ? part->rows.at[index] : NULL;
    return row && compare(row->key, row->number, place) == 0 ? row : NULL;
}

static inline struct row *row_at(const struct part *part, const char *key, int64_t number)
{
    uint16_t *hint = search_hint(key, part->rows.at);
    struct row *row = row_if_at(part, *hint, (struct group){key, number});
    if (row)
        return row;
    size_t index = row_index(part, key, number);
    *hint = (uint16_t)index;
    return row_if_at(part, index, (struct group){key, number});
}

static inline struct row *find(struct reach at, const char *key, int64_t number)
{
    need(at, key, number);
    return hand_out(at, row_at(at.part, key, number));
}

/* How far the slices go on from a place without a gap. A NULL key is the end of the part. */
static struct group loaded_from(const struct part *part, struct group place)
{
    for (size_t i = 0; place.key && i < part->slices.count;) {
        const struct slice *slice = &part->slices.at[i++];
        if (compare(place.key, place.number, slice->after) >= 0 &&
            (!slice->last.key || compare(place.key, place.number, slice->last) < 0)) {
            place = slice->last;
            i = 0;
        }
    }
    return place;
}

/* Each slice is some times as long as all before it, so a rule that reads on needs few. */
static struct row_span find_slice(struct reach at, struct group after, size_t end, bool is_loaded,
                                  size_t count)
{
    size_t first = row_index(at.part, after.key, after.number + 1);
    struct group edge = is_loaded ? (struct group){NULL} : loaded_from(at.part, after);
    if (edge.key)
        end = row_index(at.part, edge.key, edge.number + 1);
    if (edge.key && end - first < count)
        want(at, WANT_SLICE, edge, count + SPARE_ROWS_IN_A_SLICE + 3 * at.part->loaded.count);
    return hand_out_span(at, first, end - first < count ? end : first + count);
}

static struct row_span find_group(struct reach at, const char *key)
{
    need(at, key, 0);
    return hand_out_span(at, row_index(at.part, key, INT64_MIN),
                         row_index(at.part, key, INT64_MAX));
}

static struct row_span find_all(struct reach at)
{
    if (!at.part->complete)
        want(at, WANT_ALL, (struct group){""}, 0);
    return hand_out_span(at, 0, at.part->rows.count);
}

/* Readies a part to gain or lose one row, and counts it. */
static void resize(struct reach at, int change)
{
    struct part *part = at.part;
    if (part->saved_by != at.turn->mark) {
        turn_remember(at.turn, part, sizeof *part);
        turn_remember(at.turn, part->rows.at, part->rows.count * sizeof(struct row *));
        part->saved_by = at.turn->mark;
    }
    if (at.player && part_storages[at.kind]->count_at)
        *(int64_t *)((char *)at.player + part_storages[at.kind]->count_at) += change;
}

static struct row *add(struct reach at, const char *key, int64_t number)
{
    struct row *row = arena_alloc(at.arena, part_row_size(at.kind));
    *row = (struct row){.key = key, .number = number, .saved_by = at.turn->mark};
    resize(at, 1);
    part_insert(at.arena, at.part, row);
    return row;
}

static struct row *add_copy(struct reach at, const struct row *model)
{
    struct row *row = add(at, model->key, model->number);
    memcpy(row + 1, model + 1, part_row_size(at.kind) - sizeof *row);
    return row;
}

static void take_out(struct reach at, struct row *row)
{
    resize(at, -1);
    VEC_REMOVE(at.part->rows, row_index(at.part, row->key, row->number));
    row->removed = true;
}

/* A player's rows ------------------------------------------------------------------------------ */

static inline struct reach of_player(struct turn *turn, struct player *player, enum part_kind kind)
{
    assert(part_storages[kind]->owner == OWNER_PLAYER);
    return (struct reach){turn, kind, player_part(player, kind), player, turn->arena};
}

void *part_find(struct turn *turn, struct player *player, enum part_kind kind, const char *key,
                int64_t number)
{
    return find(of_player(turn, player, kind), key, number);
}

struct row_span part_leading(struct turn *turn, struct player *player, enum part_kind kind,
                             const char *key, size_t count)
{
    struct reach at = of_player(turn, player, kind);
    return find_slice(at, (struct group){key, -INT64_MAX}, row_index(at.part, key, INT64_MAX),
                      part_is_loaded(at.part, (struct group){key}), count);
}

struct row_span part_after(struct turn *turn, struct player *player, enum part_kind kind,
                           const char *key, size_t count)
{
    struct reach at = of_player(turn, player, kind);
    return find_slice(at, (struct group){key}, at.part->rows.count, at.part->complete, count);
}

void *part_find_id(struct turn *turn, struct player *player, enum part_kind kind, const char *key,
                   const char *id)
{
    struct reach at = of_player(turn, player, kind);
    const struct storage *storage = part_storages[kind];
    size_t offset = storage->shape->fields[storage->id_column].offset;
    size_t index = row_index(at.part, key, INT64_MIN), end = row_index(at.part, key, INT64_MAX);
    for (; index < end; index++) {
        struct row *row = at.part->rows.at[index];
        if (strcmp(*(const char **)((char *)row + offset), id) == 0)
            return hand_out(at, row);
    }
    if (!part_is_loaded(at.part, (struct group){key}) &&
        !locate_group(&at.part->ids, (struct group){id}, &index))
        want(at, WANT_ID, (struct group){id}, 0);
    return NULL;
}

struct row_span part_group(struct turn *turn, struct player *player, enum part_kind kind,
                           const char *key)
{
    return find_group(of_player(turn, player, kind), key);
}

struct row_span part_all(struct turn *turn, struct player *player, enum part_kind kind)
{
    return find_all(of_player(turn, player, kind));
}

void *part_add(struct turn *turn, struct player *player, enum part_kind kind, const char *key,
               int64_t number)
{
    return add(of_player(turn, player, kind), key, number);
}

void *part_add_copy(struct turn *turn, struct player *player, enum part_kind kind,
                    const struct row *model)
{
    return add_copy(of_player(turn, player, kind), model);
}

void *part_obtain(struct turn *turn, struct player *player, enum part_kind kind, const char *key,
                  int64_t number)
{
    void *row = part_find(turn, player, kind, key, number);
    return row ? row : part_add(turn, player, kind, key, number);
}

void part_remove(struct turn *turn, struct player *player, enum part_kind kind, struct row *row)
{
    take_out(of_player(turn, player, kind), row);
}

/* Shared rows ---------------------------------------------------------------------------------- */

struct arena *shared_arena(const struct turn *turn)
{
    return turn->world->arena ? turn->world->arena : turn->arena;
}

static struct reach of_world(struct turn *turn, const char *owner, enum part_kind kind)
{
    struct world *world = turn->world;
    struct arena *arena = shared_arena(turn);
    assert(part_storages[kind]->owner == (*owner ? OWNER_SHARED_ROW : OWNER_GAME));
    struct shared_entry *entry = DICT_OBTAIN(arena, world->shared[kind], owner);
    if (!entry->value) {
        entry->key = arena_text(arena, owner);
        entry->value = ARENA_NEW(arena, struct shared_part);
        *entry->value = (struct shared_part){entry->key, .part.complete = world->in_memory};
    }
    return (struct reach){turn, kind, &entry->value->part, .arena = arena};
}

/* Asks for one of the game's rows, and gives whether it is loaded and was not busy. */
static bool hold(struct turn *turn, enum part_kind kind, const char *key, int64_t number)
{
    struct reach at = of_world(turn, THE_GAME, kind);
    struct group row = part_group_of(kind, key, number);
    size_t index;
    bool is_busy =
        locate_group(&CONTAINER_OF(at.part, struct shared_part, part)->busy, row, &index);
    turn->is_blocked |= is_busy;
    need(at, key, number);
    return !is_busy && part_is_loaded(at.part, row);
}

/* Rows that were read before their owner was locked could be stale. */
static bool hold_owner(struct turn *turn, const char *owner, enum part_kind kind)
{
    return hold(turn, (enum part_kind)part_storages[kind]->owner_part, owner, 0);
}

void *shared_find(struct turn *turn, const char *owner, enum part_kind kind, const char *key,
                  int64_t number)
{
    bool is_held = *owner ? hold_owner(turn, owner, kind) : hold(turn, kind, key, number);
    return is_held ? find(of_world(turn, owner, kind), key, number) : NULL;
}

struct row_span shared_all(struct turn *turn, const char *owner, enum part_kind kind)
{
    assert(*owner || part_storages[kind]->unlocked_where);
    return !*owner || hold_owner(turn, owner, kind) ? find_all(of_world(turn, owner, kind))
                                                    : (struct row_span){0};
}

struct row_span shared_group(struct turn *turn, enum part_kind kind, const char *key)
{
    assert(part_storages[kind]->unlocked_where);
    return find_group(of_world(turn, THE_GAME, kind), key);
}

void *shared_add(struct turn *turn, const char *owner, enum part_kind kind, const char *key,
                 int64_t number)
{
    return add(of_world(turn, owner, kind), key, number);
}

void *shared_add_copy(struct turn *turn, const char *owner, enum part_kind kind,
                      const struct row *model)
{
    return add_copy(of_world(turn, owner, kind), model);
}

void *shared_obtain(struct turn *turn, const char *owner, enum part_kind kind, const char *key,
                    int64_t number)
{
    void *row = shared_find(turn, owner, kind, key, number);
    return row ? row : shared_add(turn, owner, kind, key, number);
}

void shared_remove(struct turn *turn, const char *owner, enum part_kind kind, struct row *row)
{
    take_out(of_world(turn, owner, kind), row);
}

const void *shared_peek(const struct world *world, enum part_kind kind, const char *key,
                        int64_t number)
{
    const struct shared_entry *entry = DICT_FIND(world->shared[kind], THE_GAME);
    return entry ? row_at(&entry->value->part, key, number) : NULL;
}
