/* The socket beneath a struct db: opening it, and waiting on it under a deadline. */
#pragma once

#include <libpq-fe.h>

#include "lootd/base/error.h"
#include "lootd/base/settings.h"

#define NO_DEADLINE INT64_MAX

/* A non-blocking connection in pipeline mode. NULL comes with a cause that holds no secret. */
MUST_USE PGconn *wire_open(const struct settings *settings, struct error *error);

/* Whether an idle connection has been closed by the other side. */
bool wire_is_dead(PGconn *connection);

/*
 * Sends what is buffered and waits until PQgetResult would not block. False when the connection
 * breaks, or when system_uptime passes the deadline.
 */
MUST_USE bool wire_await(PGconn *connection, int64_t deadline);
