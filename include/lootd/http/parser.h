/*
 * Reads one HTTP/1.x request from bytes, however they are split, and knows nothing of sockets.
 *
 * Feed it until HTTP_HEAD_READ, set the limit in `body`, and feed it until HTTP_REQUEST_READ, even
 * with no bytes. It stops right after each, so the bytes left over are the next request's.
 * Whatever two parsers might frame differently is refused.
 */
#pragma once

#include <llhttp.h>

#include "lootd/http/body.h"

enum http_progress { HTTP_NEEDS_MORE, HTTP_HEAD_READ, HTTP_REQUEST_READ, HTTP_REFUSED };

struct http_input {
    const char *next;
    const char *end;
};

struct http_parser {
    /* Set at HTTP_HEAD_READ. */
    const char *method;
    const char *path;
    const char *query;
    bool is_http_1_0;
    bool keeps_alive;
    bool expects_continue;
    bool is_chunked;

    struct http_body body;

    llhttp_t llhttp;
    enum http_progress reached;
    struct buffer head; /* the target, then each header's name and value, each ended by a NUL */
    size_t head_done;   /* up to the end of the last whole header */
    struct error *error;

    /* Of the bytes that are not body: the head, the lines around chunks, and trailers. */
    size_t max_framing_bytes;
    size_t framing_bytes;
    const char *unchecked;
    char last_byte;
};

/* The parser stays where it is until http_parser_free. */
void http_parser_init(struct http_parser *parser, size_t max_header_bytes);
void http_parser_free(struct http_parser *parser);

/* Takes bytes from `input`. After HTTP_REFUSED, which comes with the cause, it is fed no more. */
MUST_USE enum http_progress http_parser_feed(struct http_parser *parser, struct http_input *input,
                                             struct error *error);

/* The value of the next header of this name, after the value `previous` or from the first. */
const char *http_parser_header(const struct http_parser *parser, const char *name,
                               const char *previous);

/* The bytes known to be still to come: of a body with a length, or of the current chunk. */
uint64_t http_parser_due(const struct http_parser *parser);
