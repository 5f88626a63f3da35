#include "lootd/base/vec.h"

#include <string.h>

void *vec_insert(struct arena *arena, struct vec *vec, size_t index, size_t size)
{
    if (vec->count >= vec->capacity) {
        vec->capacity = vec->count ? vec->count * 2 : 4;
        void *grown = arena_array(arena, vec->capacity, size);
        vec->at = vec->count ? memcpy(grown, vec->at, vec->count * size) : grown;
    }
    char *element = (char *)vec->at + index * size;
    memmove(element + size, element, (vec->count - index) * size);
    vec->count++;
    return memset(element, 0, size);
}

void vec_remove(struct vec *vec, size_t index, size_t size)
{
    char *element = (char *)vec->at + index * size;
    vec->count--;
    memmove(element, element + size, (vec->count - index) * size);
}

void vec_detach(struct arena *arena, struct vec *vec, size_t size)
{
    vec->at = vec->count ? arena_copy(arena, vec->at, vec->count * size) : NULL;
    vec->capacity = vec->count;
}

static const char **key_at(const struct vec *table, size_t index, size_t size)
{
    return (const char **)((char *)table->at + index * size);
}

/* Like strcmp. Most keys differ at once or are one string of the content, and need no call. */
static int compare_keys(const char *a, const char *b)
{
    int order = (unsigned char)*a - (unsigned char)*b;
    return order || a == b ? order : strcmp(a, b);
}

/* Whether the key is there. Either way, `index` is where it belongs. */
static bool table_locate(const struct vec *table, const char *key, size_t size, size_t *index)
{
    size_t low = 0, high = table->count;
    while (low < high) {
        *index = low + (high - low) / 2;
        int order = compare_keys(*key_at(table, *index, size), key);
        if (order == 0)
            return true;
        if (order < 0)
            low = *index + 1;
        else
            high = *index;
    }
    *index = low;
    return false;
}

void *table_find(const struct vec *table, const char *key, size_t size)
{
    size_t index;
    return table_locate(table, key, size, &index) ? key_at(table, index, size) : NULL;
}

void *table_obtain(struct arena *arena, struct vec *table, const char *key, size_t size)
{
    size_t index;
    if (!table_locate(table, key, size, &index))
        *(const char **)vec_insert(arena, table, index, size) = key;
    return key_at(table, index, size);
}

bool text_list_has(const text_list *list, const char *text)
{
    VEC_EACH (each, *list) {
        if (strcmp(*each, text) == 0)
            return true;
    }
    return false;
}
