#include "lootd/game/parts.h"

#include <string.h>

#include "lootd/base/search.h"

static const struct {
    size_t row_size;
    enum grouping grouping;
} part_kinds[PART_COUNT] = {
#define X(name, type, grouping) [name] = {sizeof(type), grouping},
    PART_LIST(X)
#undef X
};

size_t part_row_size(enum part_kind kind)
{
    return part_kinds[kind].row_size;
}

enum grouping part_grouping(enum part_kind kind)
{
    return part_kinds[kind].grouping;
}

struct group part_group_of(enum part_kind kind, const char *key, int64_t number)
{
    return part_grouping(kind) == BY_KEY ? (struct group){key, 0} : (struct group){"", number};
}

static int compare(const char *key, int64_t number, struct group other)
{
    int order = strcmp(key, other.key);
    return order ? order : (number > other.number) - (number < other.number);
}

/* The index of the first row that is not before this place. */
static size_t row_index(const struct part *part, const char *key, int64_t number)
{
    struct row *const *rows = part->rows.at;
    struct group place = {key, number};
    return COUNT_LEADING(i, part->rows.count, compare(rows[i]->key, rows[i]->number, place) < 0);
}

/* Whether a group is loaded. Either way, `index` is its place among the loaded ones. */
static bool locate_group(const struct part *part, struct group group, size_t *index)
{
    const struct group *loaded = part->loaded.at;
    size_t count = part->loaded.count;
    *index = COUNT_LEADING(i, count, compare(group.key, group.number, loaded[i]) > 0);
    return *index < count && compare(group.key, group.number, loaded[*index]) == 0;
}

bool part_is_loaded(const struct part *part, struct group group)
{
    size_t index;
    return part->complete || locate_group(part, group, &index);
}

void part_mark_loaded(struct arena *arena, struct part *part, struct group group)
{
    size_t index;
    if (!locate_group(part, group, &index))
        *VEC_INSERT(arena, part->loaded, index) = group;
}

void part_insert(struct arena *arena, struct part *part, struct row *row)
{
    size_t index = row_index(part, row->key, row->number);
    *VEC_INSERT(arena, part->rows, index) = row;
}

static struct part *part_needed(struct turn *turn, struct player *player, enum part_kind kind,
                                const char *key, int64_t number)
{
    struct part *part = &player->parts[kind];
    struct group group = part_group_of(kind, key, number);
    if (!part_is_loaded(part, group))
        *VEC_PUSH(turn->scratch, turn->wants) = (struct want){player, kind, .group = group};
    return part;
}

/* A row is remembered as it is handed out, so that undoing costs what the turn touched. */
static struct row *hand_out(struct turn *turn, enum part_kind kind, struct row *row)
{
    if (row->saved_by != turn->mark) {
        turn_remember(turn, row, part_row_size(kind));
        row->saved_by = turn->mark;
    }
    return row;
}

static struct row_span hand_out_span(struct turn *turn, enum part_kind kind, struct part *part,
                                     size_t first, size_t end)
{
    for (size_t i = first; i < end; i++)
        hand_out(turn, kind, part->rows.at[i]);
    return (struct row_span){first < end ? part->rows.at + first : NULL, end - first};
}

/* The first row of a key whose number is in least..most, or NULL. */
static struct row *find_between(struct turn *turn, struct player *player, enum part_kind kind,
                                const char *key, int64_t least, int64_t most)
{
    struct part *part = part_needed(turn, player, kind, key, least);
    size_t index = row_index(part, key, least);
    struct row *row = index < part->rows.count ? part->rows.at[index] : NULL;
    bool found = row && row->number <= most && strcmp(row->key, key) == 0;
    return found ? hand_out(turn, kind, row) : NULL;
}

void *part_find(struct turn *turn, struct player *player, enum part_kind kind, const char *key,
                int64_t number)
{
    return find_between(turn, player, kind, key, number, number);
}

void *part_first(struct turn *turn, struct player *player, enum part_kind kind, const char *key)
{
    return find_between(turn, player, kind, key, INT64_MIN, INT64_MAX);
}

struct row_span part_group(struct turn *turn, struct player *player, enum part_kind kind,
                           const char *key)
{
    struct part *part = part_needed(turn, player, kind, key, 0);
    return hand_out_span(turn, kind, part, row_index(part, key, INT64_MIN),
                         row_index(part, key, INT64_MAX));
}

struct row_span part_all(struct turn *turn, struct player *player, enum part_kind kind)
{
    struct part *part = &player->parts[kind];
    if (!part->complete)
        *VEC_PUSH(turn->scratch, turn->wants) = (struct want){player, kind, .all = true};
    return hand_out_span(turn, kind, part, 0, part->rows.count);
}

/* Readies a part to gain or lose one row, and counts it. */
static struct part *part_resized(struct turn *turn, struct player *player, enum part_kind kind,
                                 int change)
{
    struct part *part = &player->parts[kind];
    if (part->saved_by != turn->mark) {
        turn_remember(turn, part, sizeof *part);
        turn_remember(turn, part->rows.at, part->rows.count * sizeof(struct row *));
        part->saved_by = turn->mark;
    }
    player->instance_count += kind == PART_INSTANCES ? change : 0;
    player->crop_count += kind == PART_CROPS ? change : 0;
    player->job_count += kind == PART_JOBS ? change : 0;
    return part;
}

void *part_add(struct turn *turn, struct player *player, enum part_kind kind, const char *key,
               int64_t number)
{
    struct row *row = arena_alloc(turn->arena, part_row_size(kind));
    *row = (struct row){.key = key, .number = number, .saved_by = turn->mark};
    part_insert(turn->arena, part_resized(turn, player, kind, 1), row);
    return row;
}

void part_remove(struct turn *turn, struct player *player, enum part_kind kind, struct row *row)
{
    struct part *part = part_resized(turn, player, kind, -1);
    VEC_REMOVE(part->rows, row_index(part, row->key, row->number));
    row->removed = true;
}
