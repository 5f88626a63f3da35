/*
 * Typed, growable arrays in an arena. A zeroed VEC is empty. Growing moves the elements, so a
 * pointer to one lasts until the next push or insert. The macros evaluate `vec` more than once.
 *
 * A "dict" is a VEC whose elements begin with `const char *key` and are sorted by it.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "lootd/base/arena.h"
#include "lootd/base/search.h"

#define VEC(type)             \
    struct {                  \
        __typeof__(type) *at; \
        size_t count;         \
        size_t capacity;      \
    }

/* Any VEC, with its element type forgotten. */
struct vec {
    void *at;
    size_t count;
    size_t capacity;
};

typedef VEC(const char *) text_list;

/* NOLINTBEGIN(bugprone-sizeof-expression,bugprone-macro-parentheses): elements may be pointers */

/* Each gives a pointer to the new, zeroed element. */
#define VEC_INSERT(arena, vec_, index) \
    ((__typeof__((vec_).at))vec_insert((arena), (struct vec *)&(vec_), (index), sizeof *(vec_).at))
#define VEC_PUSH(arena, vec_) VEC_INSERT(arena, vec_, (vec_).count)

#define VEC_REMOVE(vec_, index) vec_remove((struct vec *)&(vec_), (index), sizeof *(vec_).at)

/* Gives the VEC elements of its own, so that changing them leaves the original alone. */
#define VEC_DETACH(arena, vec_) vec_detach((arena), (struct vec *)&(vec_), sizeof *(vec_).at)

/* With a comparison as for qsort. */
#define VEC_SORT(vec_, compare) vec_sort((struct vec *)&(vec_), sizeof *(vec_).at, (compare))

/* Declares `each`, a pointer to every element in turn. */
#define VEC_EACH(each, vec_) \
    for (__auto_type each = (vec_).at; each && each != (vec_).at + (vec_).count; each++)

/* The element of a dict with this key, or NULL. O(log n). */
#define DICT_FIND(dict, key) \
    ((__typeof__((dict).at))dict_find((const struct vec *)&(dict), (key), sizeof *(dict).at))

/* The element with this key, which is inserted if it is missing. The key is not copied. */
#define DICT_OBTAIN(arena, dict, key) \
    ((__typeof__((dict).at))dict_obtain((arena), (struct vec *)&(dict), (key), sizeof *(dict).at))

/* NOLINTEND(bugprone-sizeof-expression,bugprone-macro-parentheses) */

/* Like strcmp. Most keys are one string of the content, or differ at once, and need no call. */
static inline int keys_compare(const char *a, const char *b)
{
    if (a == b)
        return 0;
    return *a == *b ? strcmp(a, b) : (unsigned char)*a - (unsigned char)*b;
}

void vec_grow(struct arena *arena, struct vec *vec, size_t size);
void vec_remove(struct vec *vec, size_t index, size_t size);
void vec_detach(struct arena *arena, struct vec *vec, size_t size);
void vec_sort(struct vec *vec, size_t size, int (*compare)(const void *, const void *));
bool text_list_has(const text_list *list, const char *text);

/* The rules spend much of their time in what follows, so its usual case is inline. */

static inline void *vec_insert(struct arena *arena, struct vec *vec, size_t index, size_t size)
{
    if (vec->count >= vec->capacity)
        vec_grow(arena, vec, size);
    char *element = (char *)vec->at + index * size;
    if (index < vec->count)
        memmove(element + size, element, (vec->count - index) * size);
    vec->count++;
    return memset(element, 0, size);
}

void *dict_search(const struct vec *dict, const char *key, size_t size);
void *dict_search_or_add(struct arena *arena, struct vec *dict, const char *key, size_t size);

/* The element with this very pointer for its key, if it is where it was last found. */
static inline void *dict_guess(const struct vec *dict, const char *key, size_t size)
{
    size_t hint = *search_hint(key, dict->at);
    const char **hinted =
        (const char **)((char *)dict->at + (hint < dict->count ? hint : 0) * size);
    return *hinted == key ? hinted : NULL;
}

static inline void *dict_find(const struct vec *dict, const char *key, size_t size)
{
    if (dict->count == 0)
        return NULL;
    void *guessed = dict_guess(dict, key, size);
    return guessed ? guessed : dict_search(dict, key, size);
}

static inline void *dict_obtain(struct arena *arena, struct vec *dict, const char *key, size_t size)
{
    void *guessed = dict->count ? dict_guess(dict, key, size) : NULL;
    return guessed ? guessed : dict_search_or_add(arena, dict, key, size);
}
