/*
 * PostgreSQL's time-outs cover a statement that runs and a transaction that idles. None covers a
 * session whose client stops halfway through sending a round trip, or through reading its answer,
 * so a daemon that freezes just then would keep its locks. The other daemons end such sessions.
 */
#pragma once

#include "lootd/store/db.h"

/* Ends, and counts, daemons' sessions that hold locks and have waited so long for their client. */
int64_t stalls_end(struct db *db, int64_t milliseconds);
