/* What the loop and the workers share. All of it is constant, or takes a lock of its own. */
#pragma once

#include "lootd/base/metrics.h"
#include "lootd/engine/directory.h"
#include "lootd/store/secret.h"

struct services {
    const struct settings *settings;
    struct secret secret;
    struct directory *directory;
    struct metrics *metrics;
};
