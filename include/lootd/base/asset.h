/* Files that the build compiles into the binary: the migrations, the demo game and the console. */
#pragma once

#include <stddef.h>

struct asset {
    const char *path;  /* from the top of the source tree: "migrations/001_schema.sql" */
    const char *bytes; /* followed by a NUL */
    size_t length;
};

/* Sorted by path, and ended by an entry whose path is NULL. */
extern const struct asset assets[];

const struct asset *asset_find(const char *path);
