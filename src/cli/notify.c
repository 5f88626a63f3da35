#include "lootd/cli/notify.h"

#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "lootd/base/log.h"

void notify_systemd(const char *state)
{
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    size_t length = path ? strlen(path) : 0;
    if (length == 0 || length >= sizeof address.sun_path)
        return;
    memcpy(address.sun_path, path, length);
    if (path[0] == '@')
        address.sun_path[0] = '\0'; /* the abstract namespace */

    socklen_t size = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length);
    int manager = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (sendto(manager, state, strlen(state), 0, (struct sockaddr *)&address, size) < 0)
        LOG(LOG_WARNING, "cannot notify systemd", LOG_TEXT("cause", strerror(errno)));
    if (manager >= 0)
        close(manager);
}

uint64_t notify_watchdog_interval_ms(void)
{
    const char *patience = getenv("WATCHDOG_USEC");
    const char *watched = getenv("WATCHDOG_PID");
    if (!patience || (watched && strtol(watched, NULL, 10) != getpid()))
        return 0;
    uint64_t microseconds = strtoull(patience, NULL, 10);
    return (microseconds + 1999) / 2000;
}
