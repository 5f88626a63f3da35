#include "lootd/store/backfill.h"

bool backfill_next(struct db *db, int64_t game_id, int64_t most_players, struct backfill *step)
{
    struct result *head =
        DB_QUERY(db,
                 "SELECT game_id, content_version, backfill_after FROM lootd.heads"
                 " WHERE backfill_after IS NOT NULL AND game_id > $1"
                 " ORDER BY game_id LIMIT 1",
                 param_int(game_id));
    if (!result_next(head))
        return false;
    *step = (struct backfill){result_int(head, "game_id"), result_int(head, "content_version"),
                              result_text(head, "backfill_after")};

    struct result *players =
        DB_QUERY(db,
                 "SELECT user_id FROM lootd.players WHERE game_id = $1 AND user_id > $2"
                 " ORDER BY user_id LIMIT $3",
                 param_int(step->game_id), param_text(step->after), param_int(most_players));
    while (result_next(players))
        *VEC_PUSH(db_arena(db), step->players) = result_text(players, "user_id");
    return db_ok(db);
}

void backfill_record(struct db *db, const struct backfill *step)
{
    const char *last = step->players.count ? step->players.at[step->players.count - 1] : NULL;
    DB_QUEUE(db,
             "UPDATE lootd.heads SET backfill_after = $4"
             " WHERE game_id = $1 AND content_version = $2 AND backfill_after = $3",
             param_int(step->game_id), param_int(step->content_version), param_text(step->after),
             param_text(last));
}
