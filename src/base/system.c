#include "lootd/base/system.h"

#include <sodium.h>
#include <time.h>

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

instant system_now(void)
{
    return read_clock(CLOCK_REALTIME);
}

int64_t system_uptime(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

uint64_t system_random(void)
{
    /* One system call serves many commands. */
    static _Thread_local uint64_t pool[32];
    static _Thread_local size_t left;
    if (left == 0) {
        randombytes_buf(pool, sizeof pool);
        left = COUNT_OF(pool);
    }
    return pool[--left];
}
