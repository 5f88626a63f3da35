#include "market.h"

#include "lootd/game/combat/equipment.h"

struct table *table;
struct player *ana, *bob;

static const char content[] =
    "{'settings': {'starting_coins': 25},"
    " 'items': {"
    "  'coal': {'max_per_inventory': 10, 'sell_price': 2}, 'ore': {}, 'ingot': {},"
    "  'gem': {'sell_price': 9007199254740991},"
    "  'relic': {'stackable': false, 'max_per_inventory': 1},"
    "  'sword': {'tool': {'type': 'sword'}, 'damage': 10, 'sell_price': 5,"
    "            'enchantments': ['sharp', 'twin'],"
    "            'breakable': {'max_durability': 10, 'durability_per_use': 3}},"
    "  'pick': {'tool': {'type': 'pickaxe'},"
    "           'breakable': {'max_durability': 20, 'durability_per_use': 5}},"
    "  'drill': {'tool': {'type': 'pickaxe', 'tier': 3}, 'usable_to': '2026-01-06T00:00:00Z',"
    "            'breakable': {'max_durability': 4, 'durability_per_use': 5}},"
    "  'mattock': {'tool': {'type': 'pickaxe', 'tier': 2}, 'damage': 1,"
    "              'breakable': {'enabled': false}},"
    "  'mail': {'defense': 2}, 'cloak': {'max_hp_bonus': 20},"
    "  'holly': {'available_from': '2026-01-05T12:01:20Z', 'available_to': '2026-01-06T00:00:00Z'},"
    "  'tonic': {'food': {'heal_hp': 20, 'cooldown_seconds': 45}},"
    "  'crate': {'chest': {'table': [{'weight': 9, 'coins': [10, 50]}, {'weight': 0, 'item': "
    "'gem'},"
    "                                {'item': 'coal', 'quantity': 7}]}}},"
    " 'enchantments': {'sharp': {'damage_bonus': 3, 'price': {'coins': 10}}, 'warded': {},"
    "                  'twin': {'price': {'items': [{'item': 'sword'}]}}},"
    " 'recipes': {"
    "  'ingot': {'inputs': [{'item': 'ore', 'quantity': 2}], 'outputs': [{'item': 'ingot'}]},"
    "  'coal': {'inputs': [{'item': 'ore'}], 'coins': 1, 'seconds': 90,"
    "           'outputs': [{'item': 'coal', 'quantity': 3}]}},"
    " 'shop': {"
    "  'coal': {'item': 'coal', 'quantity': 4, 'price': {'coins': 10}},"
    "  'sword': {'item': 'sword', 'price': {'coins': 60}},"
    "  'pick': {'item': 'pick', 'price': {'coins': 1}, 'stock': 3, 'per_player_limit': 2},"
    "  'relic': {'item': 'relic',"
    "            'price': {'coins': 5, 'items': [{'item': 'ore', 'quantity': 2}, {'item': "
    "'ore'}]}},"
    "  'holly': {'item': 'holly'}, 'gem': {'item': 'gem', 'price': {'coins': 9007199254740991}}},"
    " 'blocks': {'vein': {'tool': {'type': 'pickaxe'}, 'drops': {'always': [{'item': 'ore'}]}}},"
    " 'mobs': {'troll': {'hp': 30, 'attack': 25, 'drops': {'always': [{'item': 'crate'}]}}},"
    " 'areas': {'cave': {'levels': [{'level': 1, 'tool': {'type': 'pickaxe'},"
    "    'rewards': {'draws': 2, 'table': [{'coins': 9}, {'item': 'coal'}, {'item': 'sword'}]},"
    "    'mobs': {'table': [{}, {'mob': 'troll'}]}}]}}}";

void market_open(void)
{
    table = table_new(content);
    ana = table_player(table, "ana");
    bob = table_player(table, "bob");
}

void market_close(void)
{
    table_free(table);
}

struct instance *market_instance(struct player *player, const char *item, size_t nth)
{
    struct row_span instances = instances_of(table->turn, player, item);
    ck_assert_uint_lt(nth, instances.count);
    return (struct instance *)instances.at[nth];
}

void market_wield(struct player *player, size_t nth)
{
    struct equip_order order = {"sword", market_instance(player, "sword", nth)->id};
    ASSERT_PLAYS(table, equipment_put(table->turn, player, SLOT_WEAPON, &order));
}
