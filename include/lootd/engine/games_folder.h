/* The games folder: for each game, a folder of sections or one GAME.json. */
#pragma once

#include "lootd/engine/publish.h"
#include "lootd/engine/services.h"

/* Whether a text can name a game. Refuses with invalid_request. */
MUST_USE bool game_name_check(const char *name, const struct limits *limits, struct error *error);

/* Takes an open publication's next document from the folder: `sections`, or if none all of it. */
MUST_USE bool games_folder_read(struct publication *publication, const struct settings *settings,
                                const text_list *sections, struct error *error);

/*
 * Publishes every game of the folder, making those that are missing, each in transactions of its
 * own. Problems are logged, and leave that game as it was. With `only_changed`, a game whose files
 * are as they were last published is passed over. Fails only where the folder cannot be read.
 */
MUST_USE bool games_folder_publish(const struct services *services, struct db *db,
                                   bool only_changed, struct error *error);
