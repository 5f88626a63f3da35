/* Putting items into the weapon, armor and cape slots. */
#pragma once

#include "lootd/game/turn.h"

/* A slot as it is stored. An empty one is absent. */
extern const struct shape equipped_shape;

struct equip_order {
    const char *item;
    const char *instance; /* NULL: the one in the slot already, else the oldest that is free */
};

/* An instance is in one slot at a time, so it leaves any other. */
MUST_USE bool equipment_put(struct turn *turn, struct player *player, enum equipment_slot slot,
                            const struct equip_order *order);

void equipment_clear(struct player *player, enum equipment_slot slot);

/* The item in a slot, unless the content lacks it or it is outside its usable window. */
const struct item *equipment_in_use(const struct turn *turn, const struct player *player,
                                    enum equipment_slot slot);
