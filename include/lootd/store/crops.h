/* Listing a player's crops. The rows themselves are loaded as parts. */
#pragma once

#include "lootd/store/db.h"

/* Up to `limit` ids that sort after `after` ("" for the first), in the arena and in order. */
MUST_USE bool crops_list_ids(struct db *db, struct arena *arena, int64_t game_id,
                             const char *player, const char *after, int64_t limit, text_list *ids);
