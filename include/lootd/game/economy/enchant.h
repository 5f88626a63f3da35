/* Buying an enchantment, which stays with its instance for good. */
#pragma once

#include "lootd/game/economy/inventory.h"

struct enchant_order {
    const char *item;
    const char *instance; /* NULL for the equipped one, else the oldest */
    const char *enchantment;
};

/* The content's enchantment, or NULL with a refusal where the item does not take it. */
MUST_USE const struct enchantment *enchant_require(struct turn *turn, const struct item *item,
                                                   const char *key);

MUST_USE bool enchant_buy(struct turn *turn, struct player *player,
                          const struct enchant_order *order, const struct instance **enchanted);
