/* Removes the rows of deleted games, in small steps. */
#include "lootd/base/system.h"
#include "lootd/engine/upkeep.h"
#include "lootd/store/purge.h"
#include "lootd/store/retention.h"

/*
 * A transaction that was under way when its game was deleted may still commit rows. So a game is
 * purged at once, and once more when no such transaction can be left.
 */
#define SETTLING_TIME HOUR

struct purger {
    struct purge newest;  /* the last game whose first pass is done */
    struct purge current; /* zeroed between games */
};

static bool purge_games(const struct services *services, struct db *db, void *memory)
{
    (void)services;
    struct purger *purger = memory;
    struct purge purge = purger->current;
    instant now = system_now(), clock;
    db_begin(db, DB_WRITE);
    if (!purge.game_id && !purge_next(db, &purger->newest, now - SETTLING_TIME, &purge))
        return false;
    if (!retention_claim(db, purge.game_id, &clock))
        return false;

    bool has_more = purge_step(db, &purge, now);
    if (!db_commit(db))
        return false;
    purger->current = has_more ? purge : (struct purge){0};
    if (!has_more && !purge.is_final)
        purger->newest = purge;
    return true;
}

const struct chore purge_chore = {"purge games", 2 * SECOND, purge_games, sizeof(struct purger)};
