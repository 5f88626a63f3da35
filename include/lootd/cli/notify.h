/* Tells systemd how the daemon is doing, as in sd_notify(3). Without systemd, it does nothing. */
#pragma once

#include <stdint.h>

/* Sends "READY=1", "STOPPING=1", "WATCHDOG=1" or the like. It never blocks. */
void notify_systemd(const char *state);

/* How often to send "WATCHDOG=1": half of the watchdog's patience, or 0 where there is none. */
uint64_t notify_watchdog_interval_ms(void);
