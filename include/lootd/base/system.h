/* What only the machine can tell: the time, and true randomness. The rules never ask. */
#pragma once

#include <stdint.h>

#include "lootd/base/calendar.h"

instant system_now(void);

/* Microseconds on a clock that never goes back. */
int64_t system_uptime(void);

/* 64 unpredictable bits. */
uint64_t system_random(void);
