/* `lootd audit`: prints each place where the stored state and its records disagree. */
#pragma once

#include "lootd/base/settings.h"

/* Audits the game with this name, or every game for NULL. Gives the exit status. */
int audit(const struct settings *settings, const char *only);
