#include "lootd/store/purge.h"

#include "lootd/store/retention.h"

#define SOME_OF(table) \
    DELETE_FOUND(table, "SELECT ctid FROM lootd." table " WHERE game_id = $1 LIMIT $2")

/*
 * Players come first, so that the purge waits for a transaction that still holds one. Revoked keys
 * stay, because they are how other daemons hear of the revocation.
 */
static const char *const removals[] = {
    SOME_OF("players"),
    SOME_OF("tombstones"),
    SOME_OF("holdings"),
    SOME_OF("instances"),
    SOME_OF("purchases"),
    SOME_OF("stock"),
    SOME_OF("jobs"),
    SOME_OF("ledger"),
    SOME_OF("runs"),
    SOME_OF("deaths"),
    SOME_OF("crops"),
    SOME_OF("level_rewards"),
    SOME_OF("user_missions"),
    SOME_OF("game_play_grants"),
    SOME_OF("open_weeks"),
    SOME_OF("payouts"),
    SOME_OF("weekly_top"),
    SOME_OF("standings"),
    SOME_OF("board_moves"),
    SOME_OF("events"),
    SOME_OF("idempotency_keys"),
    SOME_OF("admin_log"),
    SOME_OF("missions"),
    SOME_OF("content_versions"),
};

bool purge_next(struct db *db, const struct purge *last, instant settled, struct purge *next)
{
    struct result *found =
        DB_QUERY(db,
                 "SELECT id, revision, deleted_at < $3 AS is_final FROM lootd.games"
                 " WHERE deleted_at IS NOT NULL AND purged_at IS NULL"
                 "   AND ((revision, id) > ($1, $2) OR deleted_at < $3)"
                 " ORDER BY revision, id LIMIT 1",
                 param_int(last->revision), param_int(last->game_id), param_instant(settled));
    if (!result_next(found))
        return false;
    *next = (struct purge){result_int(found, "id"), result_int(found, "revision"),
                           result_bool(found, "is_final")};
    return true;
}

bool purge_step(struct db *db, struct purge *purge, instant now)
{
    struct param game = param_int(purge->game_id);
    for (int64_t room = ROWS_A_STEP; purge->table < COUNT_OF(removals); purge->table++) {
        room -= result_changed(DB_QUERY(db, removals[purge->table], game, param_int(room)));
        if (room == 0)
            return true;
    }
    if (purge->is_final)
        DB_QUEUE(db, "UPDATE lootd.games SET purged_at = $2 WHERE id = $1", game,
                 param_instant(now));
    return false;
}
