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
