#include "lootd/game/player.h"

#include "lootd/base/text.h"

const char *const slot_names[] = {"weapon", "armor", "cape", NULL};

void player_init(struct player *player, struct arena *arena, const char *id)
{
    *player = (struct player){id, .created_at = UNSET, .erases_at = UNSET, .level = 1};
    player->attendance = NO_ATTENDANCE;
    player->arena = arena;
}

struct player *player_new(struct arena *arena, const char *id)
{
    struct player *player = ARENA_NEW(arena, struct player);
    player_init(player, arena, id);
    for (enum part_kind kind = 0; kind < PART_COUNT; kind++)
        player_part(player, kind)->complete = true;
    return player;
}

bool player_is_guest(const struct player *player)
{
    return player->login == LOGIN_ANONYMOUS ||
           (player->login == LOGIN_NONE && text_has_prefix(player->id, GUEST_PREFIX));
}

void tally_set(struct arena *arena, tally *entries, const char *key, int64_t value)
{
    DICT_OBTAIN(arena, *entries, key)->value = value;
}

void tally_count(struct arena *arena, tally *entries, const char *key, int64_t more)
{
    struct tally_entry *entry = DICT_OBTAIN(arena, *entries, key);
    if (!amount_add(entry->value, more, &entry->value))
        entry->value = AMOUNT_MAX;
}
