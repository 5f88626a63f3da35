/*
 * Trade between bots, who are never alive together. A stranger stands in for the other side of each
 * deal, and a later bot takes that side on the same terms. So the bots as a whole lose the
 * market's fee, and gain only the price of what is still listed at the end.
 */
#include "lootd/game/clan/bank.h"
#include "lootd/game/clan/roster.h"
#include "lootd/game/market/market.h"
#include "lootd/simulate/diary.h"
#include "lootd/simulate/habits.h"
#include "lootd/simulate/supply.h"

enum { MARKUP = 2, MOST_LEFTOVERS = 1000 };

static const struct cause from_nowhere = {"grant"};

/* Spare copies of an item at random, no more than a whim would buy. With none, the item is NULL. */
static struct leftover pick_spare(struct bot *bot)
{
    size_t count = bot->content->economy.items.count, first = bot_pick(bot, count);
    for (size_t i = 0; i < count; i++) {
        size_t index = (first + i) % count;
        const struct item *item = &bot->content->economy.items.at[index];
        if (item->sell_price <= 0 || item->bound || item_is_instanced(item))
            continue;
        int64_t each = MARKUP * item->sell_price;
        int64_t quantity = int_min(bot_surplus(bot, index), supply_whim_budget(bot) / each);
        if (quantity > 0)
            return (struct leftover){{item->key, quantity}, each * quantity, bot->number};
    }
    return (struct leftover){0};
}

/* Each plays one side of a deal, and has a stranger play the other. */
typedef bool deal_side(struct bot *bot, const struct leftover *leftover);

static bool give_one(struct bot *bot, leftover_list *waiting, deal_side *give)
{
    struct leftover spare = pick_spare(bot);
    if (!spare.goods.item || waiting->count >= MOST_LEFTOVERS || !BOT_PLAY(bot, give(bot, &spare)))
        return false;
    *VEC_PUSH(&bot->simulation->arena, *waiting) = spare;
    return true;
}

/* The oldest that another bot left, of those worth at most so much. A refused one goes last. */
static bool take_one(struct bot *bot, leftover_list *waiting, deal_side *take, int64_t worth)
{
    VEC_EACH (each, *waiting) {
        struct leftover leftover = *each;
        if (leftover.left_by == bot->number || leftover.price > worth)
            continue;
        VEC_REMOVE(*waiting, INDEX_IN(*waiting, each));
        bool is_taken = BOT_PLAY(bot, take(bot, &leftover));
        if (!is_taken)
            *VEC_PUSH(&bot->simulation->arena, *waiting) = leftover;
        return is_taken;
    }
    return false;
}

static struct player *stranger_with(struct bot *bot, struct amount amount)
{
    struct player *stranger = bot_meet_stranger(bot);
    return asset_give(&bot->turn, stranger, amount, from_nowhere) ? stranger : NULL;
}

static struct amount goods_of(const struct leftover *leftover)
{
    return COPIES(leftover->goods.item, leftover->goods.quantity);
}

/* The market ----------------------------------------------------------------------------------- */

static bool change_hands(struct turn *turn, struct player *seller, struct player *buyer,
                         struct leftover leftover)
{
    struct amount price = COINS(leftover.price);
    struct listing_order order = {
        {.items = {&leftover.goods, 1}}, &(amount_list){&price, 1}, .seconds = UNSET};
    struct deal listed, bought;
    return seller && buyer && market_list(turn, seller, &order, &listed) &&
           market_buy(turn, buyer, listed.listing.row.key, &(stack_list){0}, &bought);
}

static bool sell(struct bot *bot, const struct leftover *leftover)
{
    return change_hands(&bot->turn, bot->player, stranger_with(bot, COINS(leftover->price)),
                        *leftover);
}

static bool buy(struct bot *bot, const struct leftover *leftover)
{
    return change_hands(&bot->turn, stranger_with(bot, goods_of(leftover)), bot->player, *leftover);
}

/* The clan's bank ------------------------------------------------------------------------------ */

static bool deposit(struct bot *bot, const struct leftover *leftover)
{
    struct amount goods = goods_of(leftover);
    return bank_deposit(&bot->turn, bot->player, &(amount_list){&goods, 1}) != NULL;
}

static bool withdraw(struct bot *bot, const struct leftover *leftover)
{
    struct turn *turn = &bot->turn;
    struct amount goods = goods_of(leftover);
    amount_list amounts = {&goods, 1};
    struct player *member = stranger_with(bot, goods);
    return member && clan_join(turn, member, bot->player->clan) &&
           bank_deposit(turn, member, &amounts) && clan_leave(turn, member) &&
           bank_withdraw(turn, bot->player, &amounts);
}

/* A founder takes as much as all the other members would give. */
static void visit_bank(struct bot *bot, leftover_list *banked)
{
    if (bot->calling == CLAN_JOINER) {
        give_one(bot, banked, deposit);
        return;
    }
    int64_t members = bot->content->clan.rules->max_members;
    while (--members > 0 && take_one(bot, banked, withdraw, AMOUNT_MAX))
        continue;
}

void bot_barter(struct bot *bot)
{
    struct simulation *simulation = bot->simulation;
    for (int64_t i = 0; i < bot->style->trades; i++) {
        if (bot->guide->has_market) {
            if (give_one(bot, &simulation->listed, sell))
                diary_note_fee(bot);
            take_one(bot, &simulation->listed, buy, supply_whim_budget(bot));
        }
        if (bot->player->clan)
            visit_bank(bot, &simulation->banked);
    }
}
