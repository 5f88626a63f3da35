/*
 * The OpenAPI 3.1 document. Paths, roles, parameters and request bodies follow from the route
 * table, error codes from their list, and replies from their declarations (api/replies.h).
 */
#pragma once

#include "lootd/api/router.h"
#include "lootd/base/buffer.h"

void openapi_write(struct buffer *out, const struct router *router, const struct limits *limits);
