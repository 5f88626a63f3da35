/*
 * How a bot comes by things. A function with a `budget` spends at most so many coins, which covers
 * buying any materials that are lacking, and whatever currencies the bot holds. Each says whether
 * it succeeded.
 */
#pragma once

#include "lootd/simulate/bot.h"

/* The coins that a bot spends on what it does not need. */
static inline int64_t supply_luxury_budget(const struct bot *bot)
{
    return bot->player->coins / 2;
}

/* And those that it spends out of mere curiosity. */
static inline int64_t supply_whim_budget(const struct bot *bot)
{
    return bot->player->coins / 10;
}

/* Buys what is lacking of a price's items, but only if the bot can then pay all of it. */
bool supply_get_ready(struct bot *bot, amount_list price, int64_t budget);

/* The same for a run, where it notes a currency that is short. `level` may be NULL. */
bool supply_get_ready_to_enter(struct bot *bot, const struct area *area,
                               const struct area_level *level);

bool supply_is_on_sale(struct bot *bot, const struct offer *offer);
bool supply_buy(struct bot *bot, const struct offer *offer, int64_t budget);

/* Buys a luxury, unless that would eat into what the bot is saving for a pass. */
bool supply_treat(struct bot *bot, const struct offer *offer);

/* With real money, if it is on sale. */
void supply_pay_for(struct bot *bot, const struct offer *offer, const char *receipt);

/* Whether a pass is open, and has a premium side that the bot lacks. */
bool supply_may_unlock(struct bot *bot, const struct pass *pass);

bool supply_craft(struct bot *bot, const struct recipe *recipe, int64_t times, int64_t budget);
bool supply_enchant(struct bot *bot, const char *item, const struct enchantment *enchantment,
                    int64_t budget);

/* By a recipe, or else from the shop. A recipe that takes time succeeds once its job has begun. */
bool supply_obtain(struct bot *bot, const struct item *item, int64_t budget);

/* Collects the jobs that are ready. */
void supply_claim(struct bot *bot);

/* Pays to finish one job now, if its recipe allows that. */
void supply_hasten(struct bot *bot);

/* Under the bot's boosts. INT64_MAX where it costs anything but coins. */
int64_t supply_coin_price(struct bot *bot, const struct offer *offer);
