#include "lootd/base/map.h"

#include <sodium.h>
#include <stdint.h>
#include <string.h>

struct map_slot {
    const char *key;
    void *value;
    uint64_t hash;
};

static unsigned char hash_secret[crypto_shorthash_KEYBYTES];

__attribute__((constructor)) static void choose_hash_secret(void)
{
    randombytes_buf(hash_secret, sizeof hash_secret);
}

static uint64_t hash_of(const char *key)
{
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)key, strlen(key), hash_secret);
    return hash;
}

/* The key's slot, or the empty one where it belongs. At most half of the slots are in use. */
static struct map_slot *probe(const struct map *map, const char *key, uint64_t hash)
{
    for (size_t at = hash;; at++) {
        struct map_slot *slot = &map->slots[at & (map->capacity - 1)];
        if (!slot->key || (slot->hash == hash && strcmp(slot->key, key) == 0))
            return slot;
    }
}

static void grow(struct arena *arena, struct map *map)
{
    struct map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 16;
    map->slots = ARENA_ARRAY(arena, struct map_slot, map->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key)
            *probe(map, old.slots[i].key, old.slots[i].hash) = old.slots[i];
    }
}

void *map_get(const struct map *map, const char *key)
{
    return map->count ? probe(map, key, hash_of(key))->value : NULL;
}

void map_put(struct arena *arena, struct map *map, const char *key, void *value)
{
    if (map->count * 2 >= map->capacity)
        grow(arena, map);
    uint64_t hash = hash_of(key);
    struct map_slot *slot = probe(map, key, hash);
    map->count += !slot->key;
    *slot = (struct map_slot){.key = key, .value = value, .hash = hash};
}

void map_remove(struct map *map, const char *key)
{
    struct map_slot *slot = map->count ? probe(map, key, hash_of(key)) : NULL;
    if (!slot || !slot->key)
        return;
    *slot = (struct map_slot){0};
    map->count--;

    /* The entries that follow may have probed past this slot, so each is placed again. */
    for (size_t at = (size_t)(slot - map->slots) + 1;; at++) {
        struct map_slot *next = &map->slots[at & (map->capacity - 1)];
        struct map_slot moved = *next;
        if (!moved.key)
            return;
        *next = (struct map_slot){0};
        *probe(map, moved.key, moved.hash) = moved;
    }
}
