/* A bot's trade. It sells what it has no use for, and spends at most half its coins on a luxury. */
#include "lootd/base/text.h"
#include "lootd/game/combat/equipment.h"
#include "lootd/game/economy/instance.h"
#include "lootd/game/economy/shop.h"
#include "lootd/game/referee/use.h"
#include "lootd/simulate/habits.h"
#include "lootd/simulate/supply.h"

enum {
    MOST_CHESTS_A_ROUND = 20, /* chests may hold chests */
    MOST_CRAFTS_AT_ONCE = 100,
};

static void open_chests(struct bot *bot)
{
    VEC_EACH (item, bot->content->economy.items) {
        size_t index = INDEX_IN(bot->content->economy.items, item);
        for (int i = 0; item->chest && bot_surplus(bot, index) > 0 && i < MOST_CHESTS_A_ROUND;
             i++) {
            struct winnings rewards = {0};
            if (!BOT_PLAY(bot, use_item(&bot->turn, bot->player, item->key, 1, &rewards)))
                break;
        }
    }
}

static double sale_value(const struct bot *bot, const stack_list *stacks)
{
    double value = 0;
    VEC_EACH (stack, *stacks) {
        int64_t price = DICT_FIND(bot->content->economy.items, stack->item)->sell_price;
        value += (double)int_max(price, 0) * (double)stack->quantity;
    }
    return value;
}

/* How often a recipe can be made from what is held, or from the surplus alone. */
static int64_t times_possible(const struct bot *bot, const struct recipe *recipe, bool from_surplus)
{
    int64_t times = int_min(MOST_CRAFTS_AT_ONCE, bot->simulation->scenario.limits->max_repeat);
    for (size_t i = 0; i < recipe->cost.count && times > 0; i++) {
        const struct amount *part = &recipe->cost.at[i];
        int64_t spare = supply_luxury_budget(bot);
        if (part->kind == ASSET_CURRENCY)
            spare = bot_purse(bot, part->key)->held;
        if (part->kind == ASSET_ITEM) {
            size_t item = guide_item(bot->guide, part->key);
            spare = from_surplus ? bot_surplus(bot, item) : bot->held[item];
        }
        times = int_min(times, spare / int_max(1, part->quantity));
    }
    return times;
}

/* How often a recipe must be made to stock up on what it makes. Gear is got only as an upgrade. */
static int64_t times_wanted(const struct bot *bot, const struct recipe *recipe)
{
    int64_t times = 0;
    VEC_EACH (output, recipe->outputs) {
        size_t item = guide_item(bot->guide, output->item);
        int64_t lacking = -bot_surplus(bot, item) - bot->in_the_making[item];
        if (!item_is_instanced(&bot->content->economy.items.at[item]))
            times = int_max(times, (lacking + output->quantity - 1) / output->quantity);
    }
    return times;
}

/* Crafts to stock up, and for profit. It buys nothing for either, so it lives off no loop. */
static void craft(struct bot *bot)
{
    VEC_EACH (recipe, bot->content->economy.recipes) {
        int64_t possible = times_possible(bot, recipe, false);
        if (possible <= 0)
            continue;
        int64_t times = int_min(possible, times_wanted(bot, recipe));
        if (recipe->inputs.count &&
            sale_value(bot, &recipe->outputs) >
                sale_value(bot, &recipe->inputs) + (double)amounts_coins(&recipe->cost))
            times = int_max(times, times_possible(bot, recipe, true));
        if (times > 0)
            supply_craft(bot, recipe, times, supply_luxury_budget(bot));
    }
}

/* Instances go newest first: left to choose, the rules would sell the one that is equipped. */
static bool sell_spare(struct turn *turn, struct player *player, const struct item *item,
                       int64_t quantity)
{
    if (!item_is_instanced(item))
        return shop_sell(turn, player,
                         &(struct stack){item->key, int_min(quantity, turn->limits->max_repeat)});
    for (; quantity > 0; quantity--) {
        struct row_span held = instances_of(turn, player, item->key);
        const char *newest = CONTAINER_OF(held.at[held.count - 1], struct instance, row)->id;
        if (!shop_sell(turn, player, &(struct stack){item->key, 1, newest}))
            return false;
    }
    return true;
}

static void sell(struct bot *bot, bool materials_too)
{
    VEC_EACH (item, bot->content->economy.items) {
        size_t index = INDEX_IN(bot->content->economy.items, item);
        bool all = materials_too && !item_is_instanced(item);
        int64_t quantity = all ? bot->held[index] : bot_surplus(bot, index);
        if (quantity > 0 && (item->sell_price > 0 || item->is_harvested))
            BOT_PLAY(bot, sell_spare(&bot->turn, bot->player, item, quantity));
    }
}

/* The best of a line that the bot holds and can use, or NULL. */
static const struct gear *best_held(const struct bot *bot, const struct gear_line *line)
{
    VEC_EACH (gear, line->gear) {
        if (bot->held[INDEX_IN(bot->content->economy.items, gear->item)] > 0 &&
            window_spans(gear->item->usable, bot->now))
            return gear;
    }
    return NULL;
}

static bool obtain_gear(struct bot *bot, const struct item *item, int64_t budget)
{
    return bot->in_the_making[INDEX_IN(bot->content->economy.items, item)] > 0 ||
           (window_spans(item->usable, bot->now) && supply_obtain(bot, item, budget));
}

static bool upgrade(struct bot *bot, const struct gear_line *line)
{
    const struct gear *held = best_held(bot, line);
    VEC_EACH (gear, line->gear) {
        if (held && gear->rank <= held->rank)
            break;
        if (obtain_gear(bot, gear->item, supply_luxury_budget(bot)))
            return true;
    }
    return false;
}

static bool obtain_humblest(struct bot *bot, const struct gear_line *line)
{
    for (size_t i = line->gear.count; i-- > 0;) {
        if (obtain_gear(bot, line->gear.at[i].item, bot->player->coins))
            return true;
    }
    return false;
}

/* Tools and a weapon are worth every coin, and a first tool is worth the bot's materials too. */
static void replace_necessities(struct bot *bot)
{
    VEC_EACH (line, bot->guide->lines) {
        bool is_needed = line->tool_type || line->slot == SLOT_WEAPON;
        if (!is_needed || best_held(bot, line) || upgrade(bot, line) || obtain_humblest(bot, line))
            continue;
        if (line->tool_type && bot_is_stranded(bot)) {
            sell(bot, true);
            obtain_humblest(bot, line);
        }
    }
}

static void wear_best(struct bot *bot, const struct gear_line *line)
{
    const struct gear *best = best_held(bot, line);
    const struct equipped *worn = &bot->player->equipment[line->slot];
    if (!best)
        return;
    struct equip_order order = {best->item->key};
    if (!text_equal(worn->item, order.item) &&
        !BOT_PLAY(bot, equipment_put(&bot->turn, bot->player, line->slot, &order)))
        return;

    VEC_EACH (key, best->item->enchantments) {
        if (!text_list_has(&worn->enchantments, *key))
            supply_enchant(bot, order.item, DICT_FIND(bot->content->economy.enchantments, *key),
                           supply_luxury_budget(bot));
    }
}

void bot_run_errands(struct bot *bot)
{
    bot->lost_gear = false;
    supply_claim(bot);
    open_chests(bot);
    craft(bot);
    sell(bot, false);
    replace_necessities(bot);
    VEC_EACH (line, bot->guide->lines) {
        upgrade(bot, line);
        if (!line->tool_type)
            wear_best(bot, line);
    }
}

static bool costs_currency(const struct offer *offer)
{
    VEC_EACH (part, offer->price) {
        if (part->kind == ASSET_CURRENCY)
            return true;
    }
    return false;
}

void bot_indulge(struct bot *bot)
{
    const struct economy_content *economy = &bot->content->economy;
    const struct offer *offer =
        economy->shop.count ? &economy->shop.at[bot_pick(bot, economy->shop.count)] : NULL;
    if (offer && !costs_currency(offer))
        supply_buy(bot, offer, supply_whim_budget(bot));
    if (economy->recipes.count)
        supply_craft(bot, &economy->recipes.at[bot_pick(bot, economy->recipes.count)], 1,
                     supply_whim_budget(bot));
}

static bool is_within_reach(struct bot *bot, const struct item *item)
{
    size_t index = INDEX_IN(bot->content->economy.items, item);
    VEC_EACH (offer, bot->guide->items[index].offers) {
        if (supply_coin_price(bot, *offer) <= bot->player->coins)
            return true;
    }
    return bot->held[index] > 0 || bot->in_the_making[index] > 0;
}

bool bot_is_stranded(struct bot *bot)
{
    bool needs_tools = false;
    VEC_EACH (line, bot->guide->lines) {
        if (!line->tool_type)
            continue;
        needs_tools = true;
        VEC_EACH (gear, line->gear) {
            if (is_within_reach(bot, gear->item))
                return false;
        }
    }
    return needs_tools;
}
