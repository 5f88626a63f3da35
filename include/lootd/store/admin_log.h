/* The log of what admins did. An entry commits with the action that it tells of. */
#pragma once

#include "lootd/store/db.h"

struct admin_action {
    const char *action; /* the route's name */
    int64_t game_id;
    const char *player;  /* or NULL */
    const char *subject; /* a key's id, a content version and the like, or NULL */
};

void admin_log_insert(struct db *db, const struct admin_action *action, const char *actor,
                      const char *command_id, instant now);

struct admin_entry {
    int64_t id;
    instant at;
    const char *actor;
    const char *command_id;
    struct admin_action what;
};

typedef VEC(struct admin_entry) admin_entries;

/* Newest first. Game 0 has what belongs to no game, and a NULL player is any or none. */
admin_entries admin_log_list(struct db *db, int64_t game_id, const char *player, int64_t before,
                             int64_t limit);
