#include "lootd/store/players.h"

enum { MOST_SCANNED = 200000 };

/* The id at which a scan from `after` has had its share, or NULL if the players end first. */
static const char *scan_end(struct db *db, int64_t game_id, const char *after)
{
    struct result *last =
        DB_QUERY(db,
                 "SELECT user_id FROM lootd.players WHERE game_id = $1 AND user_id > $2"
                 " ORDER BY user_id OFFSET $3 LIMIT 1",
                 param_int(game_id), param_text(after), param_int(MOST_SCANNED - 1));
    return result_next(last) ? result_text(last, "user_id") : NULL;
}

struct players_found players_search(struct db *db, int64_t game_id,
                                    const struct player_search *search)
{
    struct result *rows = DB_QUERY(
        db,
        "SELECT * FROM (SELECT user_id, name, created_at, level, xp, coins, banned, ban_reason"
        "                 FROM lootd.players WHERE game_id = $1 AND user_id > $2"
        "                ORDER BY user_id LIMIT $3) AS scanned"
        " WHERE (strpos(lower(user_id COLLATE \"default\"), lower($4)) > 0"
        "        OR strpos(lower(name), lower($4)) > 0)"
        "   AND (banned OR NOT $5)"
        " ORDER BY user_id LIMIT $6",
        param_int(game_id), param_text(search->after), param_int(MOST_SCANNED),
        param_text(search->text), param_bool(search->only_banned), param_int(search->limit + 1));

    struct players_found found = {0};
    while ((int64_t)found.players.count < search->limit && result_next(rows)) {
        found.resume_after = result_text(rows, "user_id");
        *VEC_PUSH(db_arena(db), found.players) = (struct player_summary){
            .id = result_text(rows, "user_id"),
            .name = result_text(rows, "name"),
            .created_at = result_instant(rows, "created_at"),
            .level = result_int(rows, "level"),
            .xp = result_int(rows, "xp"),
            .coins = result_int(rows, "coins"),
            .banned = result_bool(rows, "banned"),
            .ban_reason = result_text(rows, "ban_reason"),
        };
    }
    if (!result_next(rows))
        found.resume_after = scan_end(db, game_id, search->after);
    return found;
}
