/*
 * Gathers a request's body from its pieces, unpacking gzip as it comes, and never holds more than
 * one byte past its limit. The owner of a zeroed body sets the limit, and calls http_body_free.
 */
#pragma once

#include "lootd/base/buffer.h"
#include "lootd/base/error.h"

struct http_body {
    uint64_t max_bytes;
    const char *limit_name;
    bool is_packed;

    struct buffer bytes;
    uint64_t received; /* before unpacking */
    struct z_stream_s *inflater;
    bool is_inflating; /* a gzip member has begun, and not yet ended */
};

/* Refuses at once a body whose declared length cannot be within the limit. */
MUST_USE bool http_body_may_be(const struct http_body *body, uint64_t length, struct error *error);

MUST_USE bool http_body_add(struct http_body *body, const char *bytes, size_t length,
                            struct error *error);
MUST_USE bool http_body_end(struct http_body *body, struct error *error);

/* The memory that it holds, the inflater's included. */
size_t http_body_weight(const struct http_body *body);
void http_body_free(struct http_body *body);
