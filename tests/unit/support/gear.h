/* Arming a player at a table, in turns of their own. */
#pragma once

#include "lootd/game/combat/stats.h"
#include "table.h"

/* Gives one more of an item, and equips one. */
void gear_equip(struct table *table, struct player *player, enum equipment_slot slot,
                const char *item);

void gear_give_enchanted(struct table *table, struct player *player, const char *item,
                         const char *enchantment);
