/* `limit`, `cursor` and `next_cursor`, as every list has them. */
#pragma once

#include "lootd/api/call.h"

/* A query's struct holds one, and lends its fields: {"", FIELD(..., page), &page_shape}. */
struct page_query {
    int64_t limit;
    const char *cursor;
};

extern const struct shape page_shape;

/* The sort key of a page's last entry. A list uses the members that it needs. */
struct cursor {
    int64_t numbers[3];
    const char *text;
};

struct page {
    int64_t limit;
    bool is_first;
    struct cursor after; /* zeroed on the first page */
};

/* Refuses a cursor that this daemon could not have made. */
MUST_USE bool page_open(struct call *call, const struct page_query *query, struct page *page);

/* Writes `next_cursor`; null for NULL. */
void page_write_next(struct buffer *out, const struct cursor *last);
