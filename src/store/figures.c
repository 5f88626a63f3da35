#include "lootd/store/figures.h"

#include <inttypes.h>

#include "lootd/store/flow_sums.h"
#include "lootd/store/retention.h"

static const char *const figure_names[] = {"active", "completed"};

void figure_notes_add(struct db *db, struct figure_notes *notes, int64_t game_id,
                      enum figure_kind kind, struct figure figure)
{
    if (notes->players.count == 0) {
        struct array texts = {db_arena(db), SQL_TEXT};
        *notes = (struct figure_notes){.figures = texts,
                                       .days = {db_arena(db), SQL_DAY},
                                       .subjects = texts,
                                       .players = {db_arena(db), SQL_INT}};
    }
    game_ids_add(db, &notes->games, game_id);
    array_add(&notes->figures, param_text(figure_names[kind]));
    array_add(&notes->days, param_day(figure.day));
    array_add(&notes->subjects, param_text(figure.subject));
    array_add(&notes->players, param_int(figure.players));
}

void figure_notes_add_day(struct db *db, struct figure_notes *notes, int64_t game_id,
                          civil_day joined_on, civil_day day)
{
    static const int64_t ages[] = {FIGURE_AGES};
    struct figure figure = {day, "", 1};
    for (size_t i = 0; i < COUNT_OF(ages); i++) {
        if (day - joined_on == ages[i])
            figure.subject = arena_format(db_arena(db), "%" PRId64, ages[i]);
    }
    figure_notes_add(db, notes, game_id, FIGURE_ACTIVE, figure);
}

/* A sandbox's clock can return to the day of joining once that is forgotten: they joined once. */
void figure_notes_add_days(struct db *db, struct figure_notes *notes, int64_t game_id,
                           const struct attendance *before, const struct attendance *now)
{
    if (before->joined_on != now->joined_on)
        figure_notes_add_day(db, notes, game_id, now->joined_on, now->joined_on);
    if (before->active_on == now->active_on && before->active_days == now->active_days)
        return;
    for (civil_day day = now->active_on; day > now->active_on - ATTENDANCE_DAYS; day--) {
        if (day != now->joined_on && attendance_has(now, day) && !attendance_has(before, day))
            figure_notes_add_day(db, notes, game_id, now->joined_on, day);
    }
}

void figure_notes_save(struct db *db, struct figure_notes *notes)
{
    if (notes->players.count == 0)
        return;
    const char *sql =
        sql_format("INSERT INTO lootd.figure_notes (game_id, figure, day, subject, players)"
                   "SELECT %s, figure, day, subject, sum(players)"
                   "  FROM unnest($2, $3, $4, $5)"
                   "       WITH ORDINALITY AS note (figure, day, subject, players, place)"
                   " GROUP BY 1, 2, 3, 4",
                   game_ids_sql(&notes->games, "$1[place]"));
    DB_QUEUE(db, sql, param_game_ids(&notes->games), param_array(&notes->figures),
             param_array(&notes->days), param_array(&notes->subjects),
             param_array(&notes->players));
}

/* What play did -------------------------------------------------------------------------------- */

static bool is_counted(const struct player *player)
{
    return !player->erased && player->attendance.joined_on != UNSET;
}

static bool is_completed(const struct row *row)
{
    return !row->removed && progress_is_complete((const struct mission_progress *)row);
}

static void note_player(struct db *db, struct figure_notes *notes,
                        const struct loaded_player *loaded)
{
    const struct player *player = &loaded->player;
    struct attendance before =
        loaded->state == PLAYER_STORED ? loaded->as_loaded->attendance : NO_ATTENDANCE;
    figure_notes_add_days(db, notes, loaded->game->id, &before, &player->attendance);
    if (!player->parts[PART_MISSIONS])
        return;
    VEC_EACH (row, player->parts[PART_MISSIONS]->rows) {
        if (!(*row)->stored && is_completed(*row))
            figure_notes_add(db, notes, loaded->game->id, FIGURE_COMPLETED,
                             (struct figure){(*row)->number, (*row)->key, 1});
    }
}

void figures_note(struct workset *set)
{
    struct figure_notes notes = {0};
    VEC_EACH (loaded, set->players) {
        if (is_counted(&(*loaded)->player))
            note_player(set->db, &notes, *loaded);
    }
    /* An import may also take a completion away. */
    VEC_EACH (loaded, set->rows[PART_MISSIONS]) {
        int64_t change = is_completed(loaded->row) - is_completed(loaded->as_loaded);
        if (change && is_counted(&workset_player(set, loaded->game, loaded->owner)->player))
            figure_notes_add(set->db, &notes, loaded->game->id, FIGURE_COMPLETED,
                             (struct figure){loaded->row->number, loaded->row->key, change});
    }
    figure_notes_save(set->db, &notes);
}

/* Reading and folding -------------------------------------------------------------------------- */

#define FIGURES_AND_NOTES                                                                       \
    "(SELECT day, subject, players FROM lootd.figures WHERE game_id = $1 AND figure = $2"       \
    "  UNION ALL"                                                                               \
    " SELECT day, subject, players FROM lootd.figure_notes WHERE game_id = $1 AND figure = $2)" \
    " AS counts"

figure_list figures_read(struct db *db, int64_t game_id, enum figure_kind kind, civil_day first,
                         civil_day last)
{
    struct result *found = DB_QUERY(
        db,
        "SELECT day, subject, sum(players)::bigint AS players FROM " FIGURES_AND_NOTES
        " WHERE day BETWEEN $3 AND $4 GROUP BY day, subject ORDER BY day, subject",
        param_int(game_id), param_text(figure_names[kind]), param_day(first), param_day(last));
    figure_list figures = {0};
    while (result_next(found))
        *VEC_PUSH(db_arena(db), figures) = (struct figure){
            result_day(found, "day"), result_text(found, "subject"), result_int(found, "players")};
    return figures;
}

int64_t figures_count_joined(struct db *db, int64_t game_id)
{
    struct result *found = DB_QUERY(db,
                                    "SELECT coalesce(sum(players), 0)::bigint AS players"
                                    "  FROM " FIGURES_AND_NOTES " WHERE subject = '0'",
                                    param_int(game_id), param_text(figure_names[FIGURE_ACTIVE]));
    return result_next(found) ? result_int(found, "players") : 0;
}

bool figures_are_complete(struct db *db, int64_t game_id)
{
    return !result_next(
        DB_QUERY(db,
                 "SELECT FROM lootd.players WHERE game_id = $1 AND joined_on IS NULL"
                 " ORDER BY user_id LIMIT 1",
                 param_int(game_id)));
}

bool figures_fold(struct db *db, int64_t game_id)
{
    figure_mark_lock(db, game_id);
    struct result *notes =
        DB_QUERY(db, "SELECT id FROM lootd.figure_notes WHERE game_id = $1 ORDER BY id LIMIT $2",
                 param_int(game_id), param_int(ROWS_A_STEP));
    struct array ids = {db_arena(db), SQL_INT};
    while (result_next(notes))
        array_add(&ids, param_int(result_int(notes, "id")));
    if (ids.count == 0)
        return false;
    DB_QUEUE(db,
             "INSERT INTO lootd.figures AS old (game_id, figure, day, subject, players)"
             "SELECT game_id, figure, day, subject, sum(players) FROM lootd.figure_notes"
             " WHERE game_id = $1 AND id = ANY ($2) GROUP BY 1, 2, 3, 4"
             "    ON CONFLICT (game_id, figure, day, subject)"
             "    DO UPDATE SET players = old.players + excluded.players",
             param_int(game_id), param_array(&ids));
    DB_QUEUE(db, "DELETE FROM lootd.figure_notes WHERE game_id = $1 AND id = ANY ($2)",
             param_int(game_id), param_array(&ids));
    return ids.count == ROWS_A_STEP;
}

/* Each subquery asks for an order, and so is one probe of an index whatever the statistics say. */
static const char census_statement[] =
    "SELECT game_id,"
    "      ((SELECT max(id) FROM lootd.ledger WHERE game_id = h.game_id AND id <= $1)"
    "           > coalesce((SELECT summed FROM lootd.figure_marks WHERE game_id = h.game_id), 0)"
    "       OR (SELECT max(id) FROM lootd.figure_notes WHERE game_id = h.game_id) > 0"
    "       OR (SELECT true FROM lootd.players"
    "            WHERE game_id = h.game_id AND joined_on IS NULL"
    "            ORDER BY user_id LIMIT 1)) IS TRUE AS is_due"
    "  FROM lootd.heads h";

struct figures_census figures_take_census(struct db *db, int64_t settled_id)
{
    struct result *games = DB_QUERY(db, census_statement, param_int(settled_id));
    struct figures_census census = {.games = (int64_t)result_count(games)};
    while (result_next(games)) {
        if (result_bool(games, "is_due"))
            *VEC_PUSH(db_arena(db), census.due) = result_int(games, "game_id");
    }
    return census;
}
