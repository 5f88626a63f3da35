/* Eating: healing, and the effects that a food removes or applies. */
#pragma once

#include "lootd/game/turn.h"

struct item;

/*
 * Eats one of an item that is food, and starts its cooldown. Checking the item's usable window and
 * emitting item_used are left to the caller, who does the same for chests.
 */
MUST_USE bool food_eat(struct turn *turn, struct player *player, const struct item *item);
