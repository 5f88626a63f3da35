#include "lootd/simulate/windfall.h"

#include <math.h>

#include "lootd/base/text.h"
#include "lootd/game/referee/payment.h"

enum { LEAST = 1000, LEAST_WITHOUT_PRICES = 100000, TIMES_MORE = 10, DAYS_A_MONTH = 30 };

static void consider(int64_t *highest, struct amount money, const amount_list *price)
{
    if (price)
        *highest = int_max(*highest, amounts_get(price, money.kind, money.key));
}

static int64_t highest_price(const struct content *content, struct amount money)
{
    int64_t highest = 0;
    VEC_EACH (offer, content->economy.shop)
        consider(&highest, money, &offer->price);
    VEC_EACH (recipe, content->economy.recipes)
        consider(&highest, money, &recipe->cost);
    VEC_EACH (enchantment, content->economy.enchantments)
        consider(&highest, money, &enchantment->price);
    VEC_EACH (area, content->combat.areas) {
        consider(&highest, money, &area->price);
        VEC_EACH (level, area->levels)
            consider(&highest, money, &level->price);
    }
    VEC_EACH (mission, content->mission.list)
        consider(&highest, money, mission->price);
    VEC_EACH (pass, content->pass.all)
        consider(&highest, money, pass->premium_price);
    consider(&highest, money, content->clan.rules ? &content->clan.rules->price : NULL);
    return highest;
}

/* What a payment must pass, whatever else players earn. */
static double ordinary_at_most(const struct content *content, const char *key)
{
    const struct currency *currency = DICT_FIND(content->currency.all, key);
    int64_t highest =
        highest_price(content, currency ? (struct amount){ASSET_CURRENCY, key} : COINS(0));
    return fmax(fmax(LEAST - 1, highest ? TIMES_MORE * (double)highest : LEAST_WITHOUT_PRICES),
                (double)(currency ? currency->starting : content->settings.starting_coins));
}

static double mean_payment(const struct flow_part *part)
{
    return part->amount / (double)part->payments;
}

static double month_of_payments_below(const struct scenario *scenario, const flow_table *sources,
                                      double size)
{
    double total = 0;
    VEC_EACH (flow, *sources) {
        VEC_EACH (part, flow->parts)
            total +=
                mean_payment(part) < size && !text_equal(flow->key, "start") ? part->amount : 0;
    }
    return total / (double)scenario->players / (double)scenario->days * DAYS_A_MONTH;
}

/* The search in one money. */
struct search {
    struct simulation *simulation;
    const struct money_count *money;
    double ordinary;
    windfall_list *found;
};

/* Of one source, only the first is kept. */
static void weigh(struct search *search, const char *kind, const char *reason, double payment)
{
    const char *money = search->money->key;
    if (payment <= search->ordinary)
        return;
    VEC_EACH (other, *search->found) {
        if (other->money == money && text_equal(other->kind, kind) &&
            text_equal(other->reason, reason))
            return;
    }
    double month = month_of_payments_below(&search->simulation->scenario, &search->money->sources,
                                           payment / TIMES_MORE);
    if (payment > month)
        *VEC_PUSH(&search->simulation->arena, *search->found) =
            (struct windfall){money, kind, reason, payment, month};
}

static void weigh_reward(struct search *search, const char *kind, const char *reason,
                         const struct reward *reward)
{
    const char *key = search->money->key;
    enum asset_kind asset = text_equal(key, COINS_ASSET) ? ASSET_COINS : ASSET_CURRENCY;
    weigh(search, kind, reason, (double)amounts_get(&reward->amounts, asset, key));
}

static void weigh_promises(struct search *search, const struct content *content)
{
    VEC_EACH (mission, content->mission.list)
        weigh_reward(search, mission->claim ? "mission_claim" : "mission", mission->key,
                     &mission->rewards);
    VEC_EACH (streak, content->streak.all) {
        VEC_EACH (reward, streak->rewards)
            weigh_reward(search, "streak_claim", streak->key, reward);
    }
    VEC_EACH (pass, content->pass.all) {
        VEC_EACH (tier, pass->tiers) {
            weigh_reward(search, "pass_claim", pass->key, &tier->free);
            weigh_reward(search, "pass_claim", pass->key, &tier->premium);
        }
    }
    VEC_EACH (prize, content->mission.prizes)
        weigh_reward(search, "prize", WEEKLY_BOARD, &prize->rewards);
    VEC_EACH (board, content->board.all) {
        VEC_EACH (prize, board->prizes)
            weigh_reward(search, "prize", board->key, &prize->rewards);
    }
}

/* Prizes have been weighed by board, where the ledger has each cycle's apart. */
static void weigh_payments(struct search *search)
{
    static const char *const exempt[] = {RECEIPT_KIND, "refill", "prize", "code", "proceeds", NULL};
    VEC_EACH (flow, search->money->sources) {
        if (text_is_among(flow->key, exempt))
            continue;
        VEC_EACH (part, flow->parts)
            weigh(search, flow->key, part->key, mean_payment(part));
    }
}

windfall_list windfalls_find(struct simulation *simulation)
{
    const struct content *content = simulation->scenario.content;
    windfall_list found = {0};
    VEC_EACH (money, simulation->census.moneys) {
        struct search search = {simulation, money, ordinary_at_most(content, money->key), &found};
        weigh_promises(&search, content);
        weigh_payments(&search);
    }
    return found;
}
