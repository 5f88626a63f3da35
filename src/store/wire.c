#include "lootd/store/wire.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>

#include "lootd/base/number.h"
#include "lootd/base/system.h"

static void ignore_notice(void *context, const char *message)
{
    (void)context;
    (void)message;
}

static PGconn *connect_with_defaults(const struct settings *settings)
{
    char timeout[24];
    snprintf(timeout, sizeof timeout, "%d", (int)int_max(2, settings->database_timeout_ms / 2000));

    /* The URL is expanded in the place of "dbname", so it overrides what comes before it. */
    const char *const options[][2] = {
        {"fallback_application_name", "lootd"}, {"connect_timeout", timeout},
        {"target_session_attrs", "read-write"}, {"keepalives_idle", "10"},
        {"keepalives_interval", "5"},           {"keepalives_count", "3"},
        {"dbname", settings->database_url},     {"client_encoding", "UTF8"},
    };
    const char *names[COUNT_OF(options) + 1] = {0}, *values[COUNT_OF(options) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        names[i] = options[i][0];
        values[i] = options[i][1];
    }
    return PQconnectdbParams(names, values, true);
}

/* libpq's complaint about a malformed URL quotes it, password and all, so it is not passed on. */
static bool check_url(const char *url, struct error *error)
{
    PQconninfoOption *options = url ? PQconninfoParse(url, NULL) : NULL;
    const char *host = NULL;
    for (const PQconninfoOption *option = options; option && option->keyword; option++) {
        if (strcmp(option->keyword, "host") == 0)
            host = option->val;
    }
    /* An unescaped @ in a password leaves the rest of it in the host's name. */
    bool is_sound = options && !(host && host[0] != '/' && host[0] && strchr(host + 1, '@'));
    PQconninfoFree(options);
    return is_sound || error_set(error, ERROR_UNAVAILABLE,
                                 "database_url is not of the form postgresql://USER:PASSWORD@HOST/"
                                 "DATABASE, with any special characters percent-encoded");
}

PGconn *wire_open(const struct settings *settings, struct error *error)
{
    if (!check_url(settings->database_url, error))
        return NULL;

    PGconn *connection = connect_with_defaults(settings);
    if (PQstatus(connection) == CONNECTION_OK && PQsetnonblocking(connection, true) == 0 &&
        PQenterPipelineMode(connection)) {
        PQsetNoticeProcessor(connection, ignore_notice, NULL);
        return connection;
    }
    const char *cause = PQerrorMessage(connection);
    error_format(error, ERROR_UNAVAILABLE, "%.*s", (int)strcspn(cause, "\n"), cause);
    PQfinish(connection);
    return NULL;
}

/* Nothing is due on an idle connection, so anything to read is a farewell. */
bool wire_is_dead(PGconn *connection)
{
    struct pollfd socket = {.fd = PQsocket(connection), .events = POLLIN};
    return poll(&socket, 1, 0) != 0;
}

bool wire_await(PGconn *connection, int64_t deadline)
{
    while (PQisBusy(connection)) {
        /* The server may stop reading until we read, so we read even while there is more to send.
         */
        int unsent = PQflush(connection);
        if (unsent < 0)
            return false;
        if (!PQisBusy(connection))
            break;

        struct pollfd socket = {PQsocket(connection), unsent ? POLLIN | POLLOUT : POLLIN};
        int64_t left = int_clamp(deadline - system_uptime(), 0, MINUTE);
        int ready = poll(&socket, 1, (int)((left + MILLISECOND - 1) / MILLISECOND));
        if (ready < 0 && errno != EINTR)
            return false;
        if (ready == 0 && left == 0)
            return false;
        if (ready > 0 && !PQconsumeInput(connection))
            return false;
    }
    return PQstatus(connection) == CONNECTION_OK;
}
