/*
 * What the fuzz targets share. A target finds what the sanitizers report, and whatever breaks one
 * of the rules that it states with REQUIRE.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "lootd/base/arena.h"
#include "lootd/base/buffer.h"
#include "lootd/json/shape.h"

/* libFuzzer's side. A target defines the first, and may define the second. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

#define REQUIRE(rule) ((rule) ? (void)0 : fuzz_fail(#rule, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *rule, const char *file, int line);

/* The input, as text that ends at its first NUL. */
char *input_text(struct arena *arena, const uint8_t *data, size_t size);

/* Decodes text as a request's body. What the direct decoder accepts, it must read the same. */
bool read_json(struct arena *arena, const struct shape *shape, const char *text, void *value);

/* A reply or a report must be JSON that a strict parser takes. */
void require_json(struct buffer *text);

/* A save is kept as it was written, so it may also hold a NUL, or an integer beyond 64 bits. */
void require_json_with_saves(struct buffer *text);

/* As in tokens and cursors: safe in a URL, and with no padding. */
const char *encode_base64(struct arena *arena, const uint8_t *data, size_t size);

/*
 * A mutator for inputs that hold JSON. Most changes to bytes only break the syntax, so half of its
 * changes put a whole value in the place of another: an extreme one, or one from the same input.
 */
size_t mutate_json(uint8_t *data, size_t size, size_t room, unsigned seed);
