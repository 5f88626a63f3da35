#include "lootd/http/body.h"

#include <inttypes.h>
#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

#include "lootd/base/arena.h"

enum {
    PACKING_OVERHEAD = 1024, /* gzip makes a tiny body longer */
    GZIP_OR_ZLIB = 32 + MAX_WBITS,
    INFLATER_WEIGHT = 40 * 1024, /* its window and its state, by zconf.h */
    INFLATE_STEP = 16 * 1024,
};

static bool too_large(const struct http_body *body, struct error *error)
{
    return error_set(error, ERROR_TOO_LARGE,
                     "The body%s is over %" PRIu64 " bytes (%s). Send less at a time.",
                     body->is_packed ? ", once unpacked," : "", body->max_bytes, body->limit_name);
}

bool http_body_may_be(const struct http_body *body, uint64_t length, struct error *error)
{
    return length <= body->max_bytes + (body->is_packed ? PACKING_OVERHEAD : 0) ||
           too_large(body, error);
}

static bool inflate_step(struct http_body *body, struct error *error)
{
    z_stream *inflater = body->inflater;
    uint64_t to_past_limit = body->max_bytes + 1 - body->bytes.length;
    unsigned room = to_past_limit < INFLATE_STEP ? (unsigned)to_past_limit : INFLATE_STEP;
    inflater->next_out = (unsigned char *)buffer_reserve(&body->bytes, room);
    inflater->avail_out = room;

    int status = inflate(inflater, Z_NO_FLUSH);
    body->bytes.length += room - inflater->avail_out;
    body->is_inflating = status != Z_STREAM_END;
    if (status == Z_STREAM_END)
        status = inflateReset(inflater); /* another member may follow */
    if (status != Z_OK && status != Z_BUF_ERROR)
        return error_set(error, ERROR_INVALID_REQUEST,
                         "The body is not the gzip that Content-Encoding announces (%s).",
                         inflater->msg ? inflater->msg : zError(status));
    return body->bytes.length <= body->max_bytes || too_large(body, error);
}

static bool unpack(struct http_body *body, const char *bytes, size_t length, struct error *error)
{
    if (!body->inflater) {
        body->inflater = heap_alloc(sizeof *body->inflater);
        if (inflateInit2(body->inflater, GZIP_OR_ZLIB) != Z_OK)
            return error_set(error, ERROR_UNAVAILABLE, "There is no memory to unpack the body.");
    }
    z_stream *inflater = body->inflater;
    inflater->next_in = (const unsigned char *)bytes;
    inflater->avail_in = (unsigned)length;
    while (inflater->avail_in > 0 || (body->is_inflating && inflater->avail_out == 0)) {
        if (!inflate_step(body, error))
            return false;
    }
    return true;
}

bool http_body_add(struct http_body *body, const char *bytes, size_t length, struct error *error)
{
    body->received += length;
    if (!http_body_may_be(body, body->received, error))
        return false;
    if (body->is_packed)
        return unpack(body, bytes, length, error);
    buffer_add(&body->bytes, bytes, length);
    return true;
}

static void free_inflater(struct http_body *body)
{
    if (body->inflater)
        inflateEnd(body->inflater);
    free(body->inflater);
    body->inflater = NULL;
}

bool http_body_end(struct http_body *body, struct error *error)
{
    free_inflater(body);
    return !body->is_inflating ||
           error_set(error, ERROR_INVALID_REQUEST, "The gzip body is cut short. Send it whole.");
}

size_t http_body_weight(const struct http_body *body)
{
    return body->bytes.length + (body->inflater ? INFLATER_WEIGHT : 0);
}

void http_body_free(struct http_body *body)
{
    free_inflater(body);
    buffer_free(&body->bytes);
}
