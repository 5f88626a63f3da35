#include "lootd/store/runs.h"

#define RUN_COLUMNS "id, serial, at, area, level, outcome, content_version, seed, inputs, result"

static run_list read_runs(struct db *db, struct result *rows)
{
    run_list runs = {0};
    while (result_next(rows)) {
        *VEC_PUSH(db_arena(db), runs) = (struct run_record){
            .row.key = result_text(rows, "id"),
            .serial = result_int(rows, "serial"),
            .at = result_instant(rows, "at"),
            .area = result_text(rows, "area"),
            .level = result_int(rows, "level"),
            .outcome = result_text(rows, "outcome"),
            .content_version = result_int(rows, "content_version"),
            .seed = result_int(rows, "seed"),
            .inputs = result_text(rows, "inputs"),
            .result = result_text(rows, "result"),
        };
    }
    return runs;
}

run_list runs_list(struct db *db, struct history_range range)
{
    struct result *rows = DB_QUERY(db,
                                   "SELECT " RUN_COLUMNS " FROM lootd.runs"
                                   " WHERE game_id = $1 AND user_id = $2 AND serial < $3"
                                   " ORDER BY serial DESC LIMIT $4",
                                   param_int(range.game_id), param_text(range.player),
                                   param_int(range.before), param_int(range.limit));
    return read_runs(db, rows);
}

const struct run_record *runs_find(struct db *db, int64_t game_id, const char *player,
                                   const char *id)
{
    struct result *rows = DB_QUERY(db,
                                   "SELECT " RUN_COLUMNS " FROM lootd.runs"
                                   " WHERE game_id = $1 AND user_id = $2 AND id = $3",
                                   param_int(game_id), param_text(player), param_text(id));
    return read_runs(db, rows).at;
}

death_list deaths_list(struct db *db, struct history_range range)
{
    struct result *rows =
        DB_QUERY(db,
                 "SELECT run_id, serial, at, area, level, coins_lost, previous_streak, unarmed,"
                 "       (percent * $5)::bigint AS percent, (fatigue * $5)::bigint AS fatigue"
                 " FROM lootd.deaths"
                 " WHERE game_id = $1 AND user_id = $2 AND serial < $3"
                 " ORDER BY serial DESC LIMIT $4",
                 param_int(range.game_id), param_text(range.player), param_int(range.before),
                 param_int(range.limit), param_int(DECIMAL_ONE));
    death_list deaths = {0};
    while (result_next(rows)) {
        *VEC_PUSH(db_arena(db), deaths) = (struct death_record){
            .row.key = result_text(rows, "run_id"),
            .serial = result_int(rows, "serial"),
            .at = result_instant(rows, "at"),
            .area = result_text(rows, "area"),
            .level = result_int(rows, "level"),
            .coins_lost = result_int(rows, "coins_lost"),
            .percent = result_int(rows, "percent"),
            .fatigue = result_int(rows, "fatigue"),
            .previous_streak = result_int(rows, "previous_streak"),
            .unarmed = result_bool(rows, "unarmed"),
        };
    }
    return deaths;
}
