/* Rolling loot, and handing it over. Rewards never refuse a full inventory: they overflow. */
#pragma once

#include "lootd/game/economy/wallet.h"

/* What was won. Its lists are in the turn's scratch arena, with one stack for each item. */
struct rewards {
    int64_t coins;
    int64_t xp;
    stack_list items;
    stack_list overflow;
};

/* False for an item outside its window: a row that names it gives no item. */
bool rewards_can_win(const struct turn *turn, const char *item);

/* Adds one rolling of a table. Each draw of coins is cut by `coin_multiplier`, but not below 1. */
MUST_USE bool rewards_roll(struct turn *turn, const struct loot *loot, decimal coin_multiplier,
                           struct rewards *rewards);

MUST_USE bool rewards_add(struct turn *turn, const struct bundle *bundle, struct rewards *rewards);

/* Pays it all. What the inventory has no room for moves from `items` to `overflow`. */
MUST_USE bool rewards_deliver(struct turn *turn, struct player *player, struct rewards *rewards,
                              struct cause cause);
