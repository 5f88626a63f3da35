#include "lootd/base/limits.h"

const struct limits default_limits = {
#define X(name, initial, help) .name = (initial),
    LIMIT_LIST(X)
#undef X
};
