/* Where settings come from, other than the command line, which wins over them all. */
#pragma once

#include "lootd/cli/setting.h"

/*
 * Applies, each over the one before: the defaults, the settings file at `path` unless that is NULL,
 * systemd's credentials, and the LOOTD_* variables. The texts live in the arena.
 */
MUST_USE bool sources_apply(struct arena *arena, struct settings *settings, const char *path,
                            struct error *error);
