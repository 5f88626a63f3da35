/*
 * Memory that is freed all at once. A zeroed struct arena is empty and ready. Allocations are
 * aligned for any type, and zeroed but for arena_take's. They never fail: the process aborts when
 * memory runs out, and the limits on input keep that from happening. One thread uses an arena at a
 * time.
 */
#pragma once

#include <sanitizer/asan_interface.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include "lootd/base/compiler.h"

struct arena {
    struct arena_block *blocks;
    char *next;
    size_t room; /* a multiple of the alignment */
};

#define ARENA_NEW(arena, type) ((type *)arena_alloc((arena), sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)arena_array((arena), (count), sizeof(type)))

/* Starts a block that has room for more than `size` bytes. */
void arena_grow(struct arena *arena, size_t size);

/* Memory that is not zeroed. These are inline, since most sizes are small constants. */
static inline void *arena_take(struct arena *arena, size_t size)
{
    if (size >= arena->room)
        arena_grow(arena, size);
    void *memory = arena->next;
    size_t rounded = (size + alignof(max_align_t) - 1) & -alignof(max_align_t);
    arena->next += rounded;
    arena->room -= rounded;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

static inline void *arena_alloc(struct arena *arena, size_t size)
{
    return memset(arena_take(arena, size), 0, size);
}

static inline void *arena_copy(struct arena *arena, const void *source, size_t size)
{
    void *copy = arena_take(arena, size);
    return size ? memcpy(copy, source, size) : copy;
}

void *arena_array(struct arena *arena, size_t count, size_t size);

/* Copies a string; NULL stays NULL. */
char *arena_text(struct arena *arena, const char *text);
/* Copies `length` bytes and ends them with a NUL. */
char *arena_text_n(struct arena *arena, const char *text, size_t length);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(struct arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* The bytes that it has handed out, with the ends of blocks that it had to pass over. */
size_t arena_size(const struct arena *arena);

/* Forgets every allocation, but keeps a small block for the next ones. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

/* calloc and realloc for the few objects that outlive any arena. They too abort on failure. */
void *heap_alloc(size_t size);
void *heap_resize(void *memory, size_t size);
