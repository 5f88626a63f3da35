/* The table lootd.missions, which lets an admin join players' progress to the live content. */
#pragma once

#include "lootd/content/content.h"
#include "lootd/store/db.h"

/*
 * Queues the rewriting of a game's rows, and makes its open weeks follow the content's time zone.
 * The caller holds the lock of the head.
 */
void missions_publish(struct db *db, int64_t game_id, const struct content *content);
