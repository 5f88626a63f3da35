/*
 * Writes compact JSON straight into a buffer. Each value takes the name of its member, or NULL
 * inside an array and at the top. A NULL text and an UNSET number, instant or day are written as
 * null. Text is escaped, and bytes that are not UTF-8 become U+FFFD.
 *
 * The writer keeps no state of its own: the buffer's last byte tells whether a comma is due.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "lootd/base/buffer.h"
#include "lootd/base/calendar.h"
#include "lootd/base/number.h"
#include "lootd/base/vec.h"

void write_object(struct buffer *out, const char *name);
void write_object_end(struct buffer *out);
void write_array(struct buffer *out, const char *name);
void write_array_end(struct buffer *out);

void write_null(struct buffer *out, const char *name);
void write_bool(struct buffer *out, const char *name, bool value);
void write_int(struct buffer *out, const char *name, int64_t value);
void write_decimal(struct buffer *out, const char *name, decimal value);
/* The shortest digits that read back the same; null for NaN and the infinities. */
void write_real(struct buffer *out, const char *name, double value);
void write_text(struct buffer *out, const char *name, const char *text);
void write_texts(struct buffer *out, const char *name, const text_list *texts);
void write_instant(struct buffer *out, const char *name, instant at);
void write_day(struct buffer *out, const char *name, civil_day day);

/* A value that is JSON already. */
void write_json(struct buffer *out, const char *name, const char *json);
