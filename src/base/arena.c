#include "lootd/base/arena.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FIRST_BLOCK_SIZE = 960,
    LARGEST_BLOCK_SIZE = 64 * 1024,
    ALIGNMENT = alignof(max_align_t),
};

struct arena_block {
    struct arena_block *older;
    size_t size;
    size_t older_size; /* of all the blocks before it */
    alignas(max_align_t) char bytes[];
};

static _Noreturn void out_of_memory(void)
{
    fputs("lootd: out of memory\n", stderr);
    abort();
}

/* calloc leaves the pages of a large table untouched until they are used. */
void *heap_alloc(size_t size)
{
    void *memory = calloc(1, size ? size : 1);
    if (!memory)
        out_of_memory();
    return memory;
}

void *heap_resize(void *memory, size_t size)
{
    void *resized = realloc(memory, size ? size : 1);
    if (!resized)
        out_of_memory();
    return resized;
}

static void use_block(struct arena *arena, struct arena_block *block)
{
    ASAN_POISON_MEMORY_REGION(block->bytes, block->size);
    arena->blocks = block;
    arena->next = block->bytes;
    arena->room = block->size;
}

void arena_grow(struct arena *arena, size_t size)
{
    if (size > (size_t)1 << 46)
        out_of_memory();
    size_t room = arena->blocks ? arena->blocks->size * 4 : FIRST_BLOCK_SIZE;
    if (room > LARGEST_BLOCK_SIZE)
        room = LARGEST_BLOCK_SIZE;
    if (room <= size)
        room = (size / ALIGNMENT + 1) * ALIGNMENT;

    struct arena_block *block = heap_resize(NULL, sizeof *block + room);
    *block = (struct arena_block){arena->blocks, room, arena_size(arena) + arena->room};
    use_block(arena, block);
}

void *arena_array(struct arena *arena, size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        out_of_memory();
    return arena_alloc(arena, total);
}

char *arena_text(struct arena *arena, const char *text)
{
    return text ? arena_copy(arena, text, strlen(text) + 1) : NULL;
}

char *arena_text_n(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_take(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    char first_try[128];
    va_list copy;
    va_copy(copy, arguments);
    size_t size = (size_t)vsnprintf(first_try, sizeof first_try, format, copy) + 1;
    va_end(copy);
    if (size <= sizeof first_try)
        return arena_copy(arena, first_try, size);

    char *text = arena_take(arena, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

size_t arena_size(const struct arena *arena)
{
    return arena->blocks ? arena->blocks->older_size + arena->blocks->size - arena->room : 0;
}

void arena_reset(struct arena *arena)
{
    struct arena_block *kept = arena->blocks;
    if (!kept || kept->size > LARGEST_BLOCK_SIZE) {
        arena_free(arena);
        return;
    }
    arena->blocks = kept->older;
    arena_free(arena);
    kept->older = NULL;
    kept->older_size = 0;
    use_block(arena, kept);
}

void arena_free(struct arena *arena)
{
    /* The arena may be a member of an object inside it, so it is cleared first. */
    struct arena_block *block = arena->blocks;
    *arena = (struct arena){0};
    while (block) {
        struct arena_block *older = block->older;
        free(block);
        block = older;
    }
}
