#include "gear.h"

#include "lootd/game/combat/equipment.h"
#include "lootd/game/economy/inventory.h"

void gear_equip(struct table *table, struct player *player, enum equipment_slot slot,
                const char *item)
{
    table_give(table, player, item, 1);
    ASSERT_PLAYS(table, equipment_put(table->turn, player, slot, &(struct equip_order){item}));
}

void gear_give_enchanted(struct table *table, struct player *player, const char *item,
                         const char *enchantment)
{
    struct instance model = {.durability = UNSET};
    *VEC_PUSH(&table->arena, model.enchantments) = enchantment;
    ASSERT_PLAYS(table, inventory_give_like(table->turn, player, (struct stack){item, 1}, &model,
                                            (struct cause){"grant"}));
}
