#include "lootd/store/head.h"

struct result *head_queue(struct db *db, int64_t game_id)
{
    return DB_QUEUE(db,
                    "SELECT revision, content_version, clock, feed_position, feed_pruned,"
                    "       board_position, closed_weeks"
                    "  FROM lootd.heads WHERE game_id = $1",
                    param_int(game_id));
}

bool head_read(struct db *db, struct result *result, struct head *head)
{
    if (!result_next(result))
        return false;
    *head = (struct head){
        .revision = result_int(result, "revision"),
        .content_version = result_int(result, "content_version"),
        .clock = result_instant(result, "clock"),
        .feed_position = result_int(result, "feed_position"),
        .feed_pruned = result_int(result, "feed_pruned"),
        .board_position = result_int(result, "board_position"),
    };
    head->closed_weeks.count =
        result_array(result, "closed_weeks", SQL_DAY, db_arena(db), &head->closed_weeks.at);
    return true;
}

/* A stale revision sets NULL, which the column refuses: the check needs no round trip. */
void head_advance(struct db *db, int64_t game_id, int64_t revision, int64_t events, bool moves)
{
    DB_QUEUE(db,
             "UPDATE lootd.heads"
             "   SET revision = CASE WHEN revision = $2 THEN revision END,"
             "       feed_position = feed_position + $3,"
             "       board_position = board_position + $4"
             " WHERE game_id = $1",
             param_int(game_id), param_int(revision), param_int(events), param_int(moves));
}

void head_set_clock(struct db *db, int64_t game_id, instant clock)
{
    DB_QUEUE(db, "UPDATE lootd.heads SET clock = $2, revision = revision + 1 WHERE game_id = $1",
             param_int(game_id), param_instant(clock));
}
