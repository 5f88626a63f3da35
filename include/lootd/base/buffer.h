/* Growable bytes on the heap. A zeroed buffer is empty; its owner calls buffer_free. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "lootd/base/compiler.h"

struct buffer {
    char *bytes;
    size_t length;
    size_t capacity;
};

/* Makes room for `size` more bytes and says where they go. The caller adds to `length`. */
char *buffer_reserve(struct buffer *buffer, size_t size);

void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_char(struct buffer *buffer, char byte);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_int(struct buffer *buffer, int64_t value);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The contents as a string, valid until the buffer next changes. */
const char *buffer_text(struct buffer *buffer);
void buffer_free(struct buffer *buffer);
