#include "lootd/store/crops.h"

bool crops_list_ids(struct db *db, struct arena *arena, int64_t game_id, const char *player,
                    const char *after, int64_t limit, text_list *ids)
{
    struct result *rows =
        DB_QUERY(db,
                 "SELECT id FROM lootd.crops"
                 " WHERE game_id = $1 AND user_id = $2 AND id > $3"
                 " ORDER BY id LIMIT $4",
                 param_int(game_id), param_text(player), param_text(after), param_int(limit));
    while (result_next(rows))
        *VEC_PUSH(arena, *ids) = arena_text(arena, result_text(rows, "id"));
    return db_ok(db);
}
