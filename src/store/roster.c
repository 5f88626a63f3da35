#include "lootd/store/roster.h"

#include <stdlib.h>
#include <string.h>

#include "lootd/game/parts.h"
#include "lootd/store/erasure.h"
#include "lootd/store/tables.h"

struct seat *roster_seat(struct roster *roster, const char *id)
{
    struct seat *seat = map_get(&roster->by_id, id);
    if (seat)
        return seat;
    struct arena *arena = db_arena(roster->db);
    seat = ARENA_NEW(arena, struct seat);
    player_init(&seat->player, id, false);
    map_put(arena, &roster->by_id, id, seat);
    *VEC_PUSH(arena, roster->seats) = seat;
    return seat;
}

static int compare_seats(const void *a, const void *b)
{
    return strcmp((*(struct seat *const *)a)->player.id, (*(struct seat *const *)b)->player.id);
}

/* Players are locked and inserted in one order, so that two transactions cannot deadlock. */
void roster_queue(struct roster *roster, enum table_lock lock)
{
    if (roster->seats.count == 0)
        return;
    qsort(roster->seats.at, roster->seats.count, sizeof(struct seat *), compare_seats);
    struct array ids = {db_arena(roster->db), SQL_TEXT};
    VEC_EACH (seat, roster->seats)
        array_add(&ids, param_text((*seat)->player.id));
    roster->asked = table_select(roster->db, &player_table, roster->game_id, &ids, NULL, lock);
}

static const char *alias_of(const struct roster *roster, const struct seat *seat)
{
    return secret_alias(roster->secret, db_arena(roster->db), roster->game_id, seat->player.id);
}

static void seat_absent(struct seat *seat, const struct result *probe)
{
    if (result_bool(probe, "present")) {
        seat->state = SEAT_BUSY;
        return;
    }
    if (result_int(probe, "token_epoch") != UNSET) {
        seat->state = SEAT_TOMBSTONE;
        seat->stored = *probe;
        seat->player.erased = true;
        seat->player.banned = result_bool(probe, "banned");
        seat->player.token_epoch = result_int(probe, "token_epoch");
    }
    for (enum part_kind kind = 0; kind < PART_COUNT; kind++)
        seat->player.parts[kind].complete = !seat->player.erased || !erasure_spares(kind);
}

/* A player who was not found is locked by someone else, erased, or new. */
static void probe_absent(struct roster *roster)
{
    struct arena *arena = db_arena(roster->db);
    VEC(struct seat *) absent = {0};
    struct array ids = {arena, SQL_TEXT}, aliases = {arena, SQL_TEXT};
    VEC_EACH (seat, roster->seats) {
        if ((*seat)->state == SEAT_STORED)
            continue;
        *VEC_PUSH(arena, absent) = *seat;
        array_add(&ids, param_text((*seat)->player.id));
        array_add(&aliases, param_text(alias_of(roster, *seat)));
    }
    if (absent.count == 0)
        return;

    struct result *probe =
        DB_QUERY(roster->db,
                 "SELECT wanted.place, player.present, tombstone.banned, tombstone.token_epoch"
                 "  FROM unnest($2, $3) WITH ORDINALITY AS wanted (user_id, alias, place)"
                 "  LEFT JOIN LATERAL (SELECT true AS present FROM lootd.players"
                 "      WHERE game_id = $1 AND user_id = wanted.user_id OFFSET 0) AS player ON true"
                 "  LEFT JOIN LATERAL (SELECT banned, token_epoch FROM lootd.tombstones"
                 "      WHERE game_id = $1 AND alias = wanted.alias OFFSET 0) AS tombstone ON true",
                 param_int(roster->game_id), param_array(&ids), param_array(&aliases));
    while (result_next(probe))
        seat_absent(absent.at[table_owner_index(probe)], probe);
}

bool roster_read(struct roster *roster)
{
    while (roster->asked && result_next(roster->asked)) {
        struct seat *seat = roster->seats.at[table_owner_index(roster->asked)];
        seat->state = SEAT_STORED;
        seat->stored = *roster->asked;
        table_decode(roster->db, &player_table, roster->asked, &seat->player);
    }
    probe_absent(roster);
    return db_ok(roster->db);
}

/* A run of wants that one statement serves. */
struct load {
    const struct want *wants;
    size_t count;
    struct result *rows;
};

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* By part; within a part, the whole ones first. */
static int compare_wants(const void *first, const void *second)
{
    const struct want *a = first, *b = second;
    int order = compare_numbers(a->kind, b->kind);
    order = order ? order : compare_numbers(b->all, a->all);
    order = order ? order : strcmp(a->player->id, b->player->id);
    if (order || a->all)
        return order;
    order = strcmp(a->group.key, b->group.key);
    return order ? order : compare_numbers(a->group.number, b->group.number);
}

static void sort_distinct(want_list *wants)
{
    if (wants->count == 0)
        return;
    qsort(wants->at, wants->count, sizeof *wants->at, compare_wants);
    size_t kept = 1;
    for (size_t i = 1; i < wants->count; i++) {
        if (compare_wants(&wants->at[kept - 1], &wants->at[i]) != 0)
            wants->at[kept++] = wants->at[i];
    }
    wants->count = kept;
}

static void queue_load(struct roster *roster, struct load *load)
{
    enum part_kind kind = load->wants->kind;
    bool by_key = part_grouping(kind) == BY_KEY;
    struct array owners = {db_arena(roster->db), SQL_TEXT};
    struct array groups = {db_arena(roster->db), by_key ? SQL_TEXT : SQL_DAY};
    for (const struct want *want = load->wants; want < load->wants + load->count; want++) {
        const struct seat *seat = CONTAINER_OF(want->player, struct seat, player);
        bool is_aliased = seat->state == SEAT_TOMBSTONE;
        array_add(&owners, param_text(is_aliased ? alias_of(roster, seat) : seat->player.id));
        if (!want->all)
            array_add(&groups,
                      by_key ? param_text(want->group.key) : param_day(want->group.number));
    }
    load->rows = table_select(roster->db, &part_tables[kind], roster->game_id, &owners,
                              load->wants->all ? NULL : &groups, LOCK_NONE);
}

static void take_row(struct roster *roster, const struct want *want, const struct result *stored)
{
    struct arena *arena = db_arena(roster->db);
    struct row *row = arena_alloc(arena, part_row_size(want->kind));
    *row = (struct row){.key = "", .stored = true};
    table_decode(roster->db, &part_tables[want->kind], stored, row);

    /* What was loaded earlier may have been changed since. */
    struct part *part = &want->player->parts[want->kind];
    if (part_is_loaded(part, part_group_of(want->kind, row->key, row->number)))
        return;
    part_insert(arena, part, row);
    *VEC_PUSH(arena, roster->stored_rows[want->kind]) =
        (struct stored_row){CONTAINER_OF(want->player, struct seat, player), row,
                            arena_copy(arena, row, part_row_size(want->kind)), *stored};
}

static void take_load(struct roster *roster, const struct load *load)
{
    while (result_next(load->rows))
        take_row(roster, &load->wants[table_owner_index(load->rows)], load->rows);
    for (const struct want *want = load->wants; want < load->wants + load->count; want++) {
        struct part *part = &want->player->parts[want->kind];
        if (want->all)
            part->complete = true;
        else
            part_mark_loaded(db_arena(roster->db), part, want->group);
    }
}

bool roster_load(struct roster *roster, want_list *wants)
{
    struct load loads[2 * PART_COUNT];
    size_t count = 0;
    sort_distinct(wants);
    VEC_EACH (want, *wants) {
        if (count == 0 || want->kind != want[-1].kind || want->all != want[-1].all)
            loads[count++] = (struct load){want};
        loads[count - 1].count++;
    }

    for (size_t i = 0; i < count; i++)
        queue_load(roster, &loads[i]);
    if (!db_sync(roster->db))
        return false;
    for (size_t i = 0; i < count; i++)
        take_load(roster, &loads[i]);
    return db_ok(roster->db);
}
