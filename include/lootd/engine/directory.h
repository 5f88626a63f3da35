/*
 * The daemon's copy of the games and keys, for any thread. A game or key that it hands out lasts
 * as long as the directory, even once deleted or revoked.
 */
#pragma once

#include "lootd/engine/game.h"
#include "lootd/store/games.h"

struct key {
    const char *id;
    int64_t game_id;
    bool is_admin;
    _Atomic bool revoked;
};

struct directory *directory_new(void);
void directory_free(struct directory *directory);

/* Reads what has changed, in a transaction that the caller ends. */
MUST_USE bool directory_refresh(struct directory *directory, struct db *db);

/* Whether it was read in the last two seconds. If not, its answers are not to be relied on. */
bool directory_is_fresh(struct directory *directory);

/* Each gives NULL for what is unknown, deleted or revoked. */
struct game *directory_game(struct directory *directory, const char *name);
struct game *directory_game_by_id(struct directory *directory, int64_t id);
const struct key *directory_key(struct directory *directory, const unsigned char *hash);
const struct key *directory_key_by_id(struct directory *directory, const char *id);
