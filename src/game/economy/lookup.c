#include "lootd/game/economy/lookup.h"

#include "lootd/base/text.h"

/* Past this many keys, a suggestion would cost more than a refusal should. */
enum { MAX_KEYS_COMPARED = 2000 };

const void *content_require(struct turn *turn, const struct vec *table, size_t size,
                            const char *noun, const char *key)
{
    const void *found = table_find(table, key, size);
    if (found)
        return found;

    struct nearest nearest = {key};
    for (size_t i = 0; i < table->count && table->count <= MAX_KEYS_COMPARED; i++)
        nearest_offer(&nearest, *(const char *const *)((const char *)table->at + i * size));
    if (nearest.name && nearest_is_close(&nearest))
        error_format(&turn->error, ERROR_NOT_FOUND,
                     "the game has no %s \"%s\"; did you mean \"%s\"?", noun, key, nearest.name);
    else
        error_format(&turn->error, ERROR_NOT_FOUND, "the game has no %s \"%s\"", noun, key);
    return NULL;
}
