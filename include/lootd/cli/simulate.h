/* `lootd simulate`: reads the content and the options, shows progress, and puts out the report. */
#pragma once

#include "lootd/cli/invocation.h"

extern const struct command_option simulate_options[];

int simulate(struct invocation *invocation);
