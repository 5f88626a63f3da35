#include "scratch.h"

struct arena scratch;
struct buffer output;

const char *quoted(const char *text)
{
    char *copy = arena_text(&scratch, text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    return copy;
}

const char *repeated(const char *text, size_t count)
{
    size_t length = strlen(text);
    char *all = arena_alloc(&scratch, length * count + 1);
    for (size_t i = 0; i < length * count; i++)
        all[i] = text[i % length];
    return all;
}
