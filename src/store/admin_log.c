#include "lootd/store/admin_log.h"

void admin_log_insert(struct db *db, const struct admin_action *action, const char *actor,
                      const char *command_id, instant now)
{
    DB_QUEUE(db,
             "INSERT INTO lootd.admin_log"
             "       (game_id, at, actor, action, user_id, subject, command_id)"
             "VALUES ($1, $2, $3, $4, $5, $6, $7)",
             param_int(action->game_id), param_instant(now), param_text(actor),
             param_text(action->action), param_text(action->player), param_text(action->subject),
             param_text(command_id));
}

#define ENTRIES(condition)                                                            \
    "SELECT id, at, actor, action, user_id, subject, command_id FROM lootd.admin_log" \
    " WHERE game_id = $1 AND id < $2" condition " ORDER BY id DESC LIMIT $3"

admin_entries admin_log_list(struct db *db, int64_t game_id, const char *player, int64_t before,
                             int64_t limit)
{
    struct result *rows =
        DB_QUERY(db, player ? ENTRIES(" AND user_id = $4") : ENTRIES(""), param_int(game_id),
                 param_int(before), param_int(limit), param_text(player));
    admin_entries entries = {0};
    while (result_next(rows))
        *VEC_PUSH(db_arena(db), entries) = (struct admin_entry){
            .id = result_int(rows, "id"),
            .at = result_instant(rows, "at"),
            .actor = result_text(rows, "actor"),
            .command_id = result_text(rows, "command_id"),
            .what = {result_text(rows, "action"), game_id, result_text(rows, "user_id"),
                     result_text(rows, "subject")},
        };
    return entries;
}
