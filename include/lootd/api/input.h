/* Turns a request's query and body into the C values that its route declares. */
#pragma once

#include "lootd/api/call.h"

/* Every write to players takes it. */
extern const struct field dry_run_field;

/* Each refuses what the route does not declare. They touch only the call, so any thread will do. */
MUST_USE bool input_read_query(struct call *call, const char *query);
MUST_USE bool input_read_body(struct call *call);
