/*
 * The OpenAPI 3.1 document. Paths, roles, parameters and request bodies follow from the route
 * table, and error codes from their list. Replies are declared in src/api/replies, a file a topic:
 *
 *     "operations"   for each route's name, the JSON Schema of its reply
 *     "schemas"      what those refer to as #/components/schemas/Name
 *     "traits"       for a route's name, what its row does not tell: more `statuses`, an `etag`,
 *                    or an `idempotency_key` though it is no write
 *
 * and "document" and "components" hold the fixed parts. An object that lists its properties is
 * closed to others unless it says otherwise, and a write gains the members that all writes have.
 */
#pragma once

#include "lootd/api/router.h"
#include "lootd/base/buffer.h"

void openapi_write(struct buffer *out, const struct router *router, const struct limits *limits);
