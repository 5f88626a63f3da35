/*
 * The private PostgreSQL of `lootd dev`: a child process that listens only on a socket in its own
 * folder, and that ends with this process even after a kill -9. These functions block.
 */
#pragma once

#include <sys/types.h>

#include "lootd/base/arena.h"
#include "lootd/base/error.h"

struct cluster {
    const char *url;

    struct arena *arena;
    const char *folder;
    int descriptor; /* of the folder */
    const char *programs;
    uid_t user;
    gid_t group;
    pid_t server;
};

/* Makes the cluster where the folder has none, starts it, and waits until it takes connections. */
MUST_USE bool cluster_start(struct cluster *cluster, struct arena *arena, const char *folder,
                            struct error *error);

/* Does nothing to a zeroed cluster, or to one that failed to start. */
void cluster_stop(struct cluster *cluster);
