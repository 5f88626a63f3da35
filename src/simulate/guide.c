#include "lootd/simulate/guide.h"

#include <stdlib.h>

#include "lootd/base/text.h"
#include "lootd/game/effect.h"

enum { FOOD_KEPT = 3, SEEDS_KEPT = 10 };

size_t guide_item(const struct guide *guide, const char *key)
{
    return INDEX_IN(guide->content->economy.items, DICT_FIND(guide->content->economy.items, key));
}

size_t guide_currency(const struct guide *guide, const char *key)
{
    return INDEX_IN(guide->content->currency.all, DICT_FIND(guide->content->currency.all, key));
}

size_t guide_spot(const struct guide *guide, const struct area *area,
                  const struct area_level *level)
{
    return guide->first_spot[INDEX_IN(guide->content->combat.areas, area)] +
           INDEX_IN(area->levels, level);
}

static void keep(struct guide *guide, const char *item, int64_t quantity)
{
    struct item_facts *facts = &guide->items[guide_item(guide, item)];
    facts->keep = int_max(facts->keep, quantity);
}

static void keep_all(struct guide *guide, const amount_list *price)
{
    VEC_EACH (amount, *price) {
        if (amount->kind == ASSET_ITEM)
            keep(guide, amount->key, amount->quantity);
    }
}

static void note_offer(struct arena *arena, struct guide *guide, const struct offer *offer)
{
    if (offer->real_money) {
        *VEC_PUSH(arena, guide->for_real_money) = offer;
        return;
    }
    VEC_EACH (good, offer->goods.amounts) {
        if (good->kind == ASSET_ITEM)
            *VEC_PUSH(arena, guide->items[guide_item(guide, good->key)].offers) = offer;
        if (good->kind == ASSET_CURRENCY)
            *VEC_PUSH(arena, guide->currencies[guide_currency(guide, good->key)].bought_by) = offer;
    }
    VEC_EACH (part, offer->price) {
        if (part->kind == ASSET_CURRENCY)
            *VEC_PUSH(arena, guide->currencies[guide_currency(guide, part->key)].buys) = offer;
    }
    keep_all(guide, &offer->price);
}

static void note_trade(struct arena *arena, struct guide *guide)
{
    const struct economy_content *economy = &guide->content->economy;
    VEC_EACH (offer, economy->shop)
        note_offer(arena, guide, offer);
    VEC_EACH (recipe, economy->recipes) {
        VEC_EACH (output, recipe->outputs) {
            struct item_facts *facts = &guide->items[guide_item(guide, output->item)];
            *VEC_PUSH(arena, facts->recipes) = recipe;
        }
        keep_all(guide, &recipe->cost);
    }
    VEC_EACH (enchantment, economy->enchantments)
        keep_all(guide, &enchantment->price);
    VEC_EACH (kind, guide->content->crop.kinds) {
        if (kind->seed_item)
            keep(guide, kind->seed_item, SEEDS_KEPT);
    }
}

static bool is_demanded(demand_list demands, const effect_list *effects)
{
    VEC_EACH (demand, demands) {
        VEC_EACH (effect, *effects) {
            if (demand->fact.kind == FACT_EFFECT &&
                text_equal(effect_canonical_type(demand->fact.key),
                           effect_canonical_type(effect->type)))
                return true;
        }
    }
    return false;
}

static void note_goals(struct arena *arena, struct guide *guide, demand_list demands)
{
    const struct content *content = guide->content;
    VEC_EACH (demand, demands) {
        if (demand->fact.kind == FACT_ITEM)
            keep(guide, demand->fact.key, demand->least);
    }
    VEC_EACH (mission, content->mission.list) {
        if (mission->price)
            keep_all(guide, mission->price);
    }
    VEC_EACH (pass, content->pass.all) {
        if (pass->premium_price)
            keep_all(guide, pass->premium_price);
    }
    VEC_EACH (item, content->economy.items) {
        if (item->food && is_demanded(demands, &item->food->applies_effects)) {
            *VEC_PUSH(arena, guide->tonics) = item;
            keep(guide, item->key, 1);
        }
    }
}

/* Below 0 where the item has no place in the line. */
static int64_t rank_in(const struct gear_line *line, const struct item *item)
{
    if (line->tool_type)
        return text_equal(item->tool.type, line->tool_type) ? item->tool.tier : -1;
    const int64_t stats[SLOT_COUNT] = {item->damage, item->defense, item->max_hp_bonus};
    return stats[line->slot] > 0 ? stats[line->slot] : -1;
}

static int compare_gear(const void *left, const void *right)
{
    const struct gear *a = left, *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? 1 : -1;
    return (a->item > b->item) - (a->item < b->item);
}

static void add_line(struct arena *arena, struct guide *guide, struct gear_line line)
{
    VEC_EACH (item, guide->content->economy.items) {
        if (rank_in(&line, item) < 0)
            continue;
        *VEC_PUSH(arena, line.gear) = (struct gear){item, rank_in(&line, item)};
        keep(guide, item->key, 1);
    }
    if (line.gear.count == 0)
        return;
    qsort(line.gear.at, line.gear.count, sizeof *line.gear.at, compare_gear);
    *VEC_PUSH(arena, guide->lines) = line;
}

static void note_fighting_needs(struct arena *arena, struct guide *guide)
{
    for (enum equipment_slot slot = 0; slot < SLOT_COUNT; slot++)
        add_line(arena, guide, (struct gear_line){.slot = slot});
    VEC_EACH (item, guide->content->economy.items) {
        if (item->food && (item->food->heal_hp > 0 || item->food->heal_percent > 0)) {
            *VEC_PUSH(arena, guide->foods) = item;
            keep(guide, item->key, FOOD_KEPT);
        }
    }
}

static void note_tool(struct arena *arena, tally *types, const struct tool_need *need)
{
    if (need->type)
        tally_set(arena, types, need->type, 1);
}

static void note_ventures(struct arena *arena, struct guide *guide)
{
    const struct combat_content *combat = &guide->content->combat;
    tally tool_types = {0};
    bool has_fights = false;
    VEC_EACH (block, guide->content->skill.blocks)
        note_tool(arena, &tool_types, &block->tool);
    guide->first_spot = ARENA_ARRAY(arena, size_t, combat->areas.count);
    VEC_EACH (area, combat->areas) {
        guide->first_spot[INDEX_IN(combat->areas, area)] = guide->spot_count;
        guide->spot_count += area->levels.count;
        keep_all(guide, &area->price);
        VEC_EACH (level, area->levels) {
            keep_all(guide, &level->price);
            note_tool(arena, &tool_types, &level->tool);
            has_fights |= encounters_are_listed(&level->mobs);
        }
    }
    VEC_EACH (type, tool_types)
        add_line(arena, guide, (struct gear_line){.tool_type = type->key});
    if (has_fights)
        note_fighting_needs(arena, guide);
}

static bool has_market(const struct content *content)
{
    return content->market.written || content_allows(content, ACTION_MARKET) ||
           DICT_FIND(content->audiences, event_kinds[EVENT_LISTING_BOUGHT].name);
}

struct guide guide_write(struct arena *arena, const struct content *content)
{
    demand_list demands = demands_gather(arena, content);
    struct guide guide = {
        content,
        ARENA_ARRAY(arena, struct item_facts, content->economy.items.count),
        ARENA_ARRAY(arena, struct currency_facts, content->currency.all.count),
        .script = script_write(arena, content, demands),
        .has_market = has_market(content),
    };
    note_trade(arena, &guide);
    note_goals(arena, &guide, demands);
    note_ventures(arena, &guide);
    return guide;
}
