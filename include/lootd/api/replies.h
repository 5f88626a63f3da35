/*
 * What the OpenAPI document needs beyond the route table. It is declared in src/api/replies, a file
 * a topic, under these kinds:
 *
 *     operations        for each route's name, the JSON Schema of its reply
 *     schemas           what those refer to as #/components/schemas/Name
 *     traits            for a route's name, what its row does not tell: more `statuses`, an `etag`,
 *                       or an `idempotency_key` though it is no write
 *     path_parameters   a description of each {name}
 *     every_write       the members that the reply to any write has
 *     document, components   the fixed parts
 */
#pragma once

#include <jansson.h>

#include "lootd/api/route.h"

/*
 * All the files, merged, for the caller to release. An object that lists its properties is closed
 * to others, unless it says otherwise.
 */
json_t *replies_read(void);

/* Borrowed, or NULL. */
json_t *replies_find(const json_t *replies, const char *kind, const char *name);

/* The whole schema of a route's reply, for the caller to release; NULL if none is declared. */
json_t *replies_schema(const json_t *replies, const struct route *route);
