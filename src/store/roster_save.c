#include <string.h>

#include "lootd/base/text.h"
#include "lootd/game/parts.h"
#include "lootd/store/erasure.h"
#include "lootd/store/roster.h"
#include "lootd/store/tables.h"

/* An erasure ends the player's tokens, so a new epoch is the mark of one. */
static bool is_newly_erased(const struct seat *seat)
{
    return seat->state != SEAT_TOMBSTONE ||
           result_int(&seat->stored, "token_epoch") != seat->player.token_epoch;
}

static bool save_players(struct roster *roster, struct board_changes *changes)
{
    struct db *db = roster->db;
    struct table_rows created = {&player_table}, changed = {&player_table};
    VEC_EACH (each, roster->seats) {
        const struct seat *seat = *each;
        const struct player *player = &seat->player;
        if (player->erased || player->created_at == UNSET)
            continue;
        if (seat->state != SEAT_STORED)
            table_rows_add(db, &created, player->id, player, NULL);
        else if (table_rows_add(db, &changed, player->id, player, &seat->stored))
            changes->renamed |= !text_equal(player->name, result_text(&seat->stored, "name"));
    }
    table_insert(db, &created, roster->game_id);
    table_update(db, &changed, roster->game_id);
    return created.rows.count > 0;
}

static void save_tombstones(struct roster *roster)
{
    VEC_EACH (each, roster->seats) {
        const struct seat *seat = *each;
        struct erasure erasure = {roster->db, roster->game_id, roster->secret, &seat->player};
        if (seat->player.erased && is_newly_erased(seat))
            erasure_carry_out(&erasure);
        else if (seat->player.erased && seat->player.banned != result_bool(&seat->stored, "banned"))
            erasure_save_tombstone(&erasure);
        else if (!seat->player.erased && seat->state == SEAT_TOMBSTONE)
            erasure_revive(&erasure);
    }
}

/* `stored` is the row as it was loaded, or NULL for a new one. */
static void note_move(struct board_changes *changes, enum part_kind kind, const struct row *row,
                      const struct result *stored)
{
    if (kind != PART_WEEKS && kind != PART_STANDINGS)
        return;
    const struct board_entry *entry = (const struct board_entry *)row;
    bool was_shown = stored && !result_bool(stored, "hidden");
    bool is_shown = !row->removed && !entry->hidden;
    array_add(&changes->weeks, param_day(kind == PART_WEEKS ? row->number : UNSET));
    array_add(&changes->ranks, param_text(kind == PART_WEEKS ? NULL : row->key));
    array_add(&changes->old_points, param_int(was_shown ? result_int(stored, "points") : UNSET));
    array_add(&changes->new_points, param_int(is_shown ? entry->points : UNSET));

    if (kind != PART_WEEKS || stored)
        return;
    VEC_EACH (week, changes->entered_weeks) {
        if (*week == row->number)
            return;
    }
    *VEC_PUSH(changes->weeks.arena, changes->entered_weeks) = row->number;
}

/* Nothing that a row points to is changed in place, so equal bytes spare the encoding of it. */
static bool is_untouched(const struct stored_row *loaded, enum part_kind kind)
{
    return memcmp(loaded->row + 1, loaded->as_loaded + 1,
                  part_row_size(kind) - sizeof(struct row)) == 0;
}

/* Deletions go first, since a new row may take the key of a removed one. */
static void save_part(struct roster *roster, enum part_kind kind, struct board_changes *changes)
{
    struct db *db = roster->db;
    struct table_rows changed = {&part_tables[kind]}, created = {&part_tables[kind]};
    struct table_removals removed = {&part_tables[kind], roster->game_id};
    VEC_EACH (loaded, roster->stored_rows[kind]) {
        const char *owner = loaded->seat->player.id;
        if (loaded->row->removed)
            table_removals_add(db, &removed, owner, loaded->row);
        else if (is_untouched(loaded, kind) ||
                 !table_rows_add(db, &changed, owner, loaded->row, &loaded->stored))
            continue;
        note_move(changes, kind, loaded->row, &loaded->stored);
    }
    VEC_EACH (seat, roster->seats) {
        VEC_EACH (row, (*seat)->player.parts[kind].rows) {
            if (!(*row)->stored && table_rows_add(db, &created, (*seat)->player.id, *row, NULL))
                note_move(changes, kind, *row, NULL);
        }
    }
    table_delete(db, &removed);
    table_update(db, &changed, roster->game_id);
    table_insert(db, &created, roster->game_id);
}

bool roster_save(struct roster *roster, struct board_changes *changes)
{
    struct arena *arena = db_arena(roster->db);
    *changes = (struct board_changes){
        {arena, SQL_DAY}, {arena, SQL_TEXT}, {arena, SQL_INT}, {arena, SQL_INT}};
    bool has_new_players = save_players(roster, changes);
    save_tombstones(roster);
    for (enum part_kind kind = 0; kind < PART_COUNT; kind++)
        save_part(roster, kind, changes);
    return has_new_players;
}
