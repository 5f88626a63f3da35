/*
 * `lootd dev`: everything that a first try needs, kept in one folder.
 *
 *     postgres/               the private cluster, its socket and its log
 *     games/demo/             the demo game, to be edited, unless games_dir names another folder
 *     admin_key, server_key   made on the first run
 *     env                     for `source`: the address and the keys, once it serves
 */
#pragma once

#include "lootd/base/arena.h"
#include "lootd/base/settings.h"

int dev(const struct settings *given, const char *folder);

/* Greets the user once the daemon serves, from a thread of its own: it is the daemon's client. */
struct welcome {
    const struct settings *settings;
    const char *folder;
    char address[64];
};

void welcome_user(const struct welcome *welcome);
