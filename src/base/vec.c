#include "lootd/base/vec.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void vec_grow(struct arena *arena, struct vec *vec, size_t size)
{
    vec->capacity = vec->count ? vec->count * 2 : 4;
    void *grown = arena_take(arena, vec->capacity * size);
    vec->at = vec->count ? memcpy(grown, vec->at, vec->count * size) : grown;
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

void vec_sort(struct vec *vec, size_t size, int (*compare)(const void *, const void *))
{
    if (vec->count > 1) /* qsort must not be given NULL */
        qsort(vec->at, vec->count, size, compare);
}

static const char **key_at(const struct vec *dict, size_t index, size_t size)
{
    return (const char **)((char *)dict->at + index * size);
}

/* Where a key is, or where it belongs. */
static size_t place_of(const struct vec *dict, const char *key, size_t size)
{
    return COUNT_LEADING(i, dict->count, keys_compare(*key_at(dict, i, size), key) < 0);
}

static bool is_at(const struct vec *dict, size_t index, const char *key, size_t size)
{
    return index < dict->count && keys_compare(*key_at(dict, index, size), key) == 0;
}

_Thread_local uint16_t search_hints[SEARCH_HINTS];

static inline size_t place_by_hint(const struct vec *dict, const char *key, size_t size)
{
    uint16_t *hint = search_hint(key, dict->at);
    if (is_at(dict, *hint, key, size))
        return *hint;
    size_t index = place_of(dict, key, size);
    *hint = (uint16_t)index;
    return index;
}

void *dict_search(const struct vec *dict, const char *key, size_t size)
{
    size_t index = place_by_hint(dict, key, size);
    return is_at(dict, index, key, size) ? key_at(dict, index, size) : NULL;
}

void *dict_search_or_add(struct arena *arena, struct vec *dict, const char *key, size_t size)
{
    size_t index = place_by_hint(dict, key, size);
    if (!is_at(dict, index, key, size))
        *(const char **)vec_insert(arena, dict, index, size) = key;
    return key_at(dict, index, size);
}

bool text_list_has(const text_list *list, const char *text)
{
    VEC_EACH (each, *list) {
        if (strcmp(*each, text) == 0)
            return true;
    }
    return false;
}
