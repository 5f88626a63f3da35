/* A player's history of runs and deaths, newest first. Each page is one probe of an index. */
#pragma once

#include "lootd/game/rows.h"
#include "lootd/store/db.h"

struct history_range {
    int64_t game_id;
    const char *player;
    int64_t before; /* a serial */
    int64_t limit;
};

typedef VEC(struct run_record) run_list;
typedef VEC(struct death_record) death_list;

/* What these give lasts until db_end. The caller checks db_ok. */
run_list runs_list(struct db *db, struct history_range range);
death_list deaths_list(struct db *db, struct history_range range);

/* NULL where there is no such run. */
const struct run_record *runs_find(struct db *db, int64_t game_id, const char *player,
                                   const char *id);
