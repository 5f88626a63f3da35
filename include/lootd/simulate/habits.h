/* What a bot chooses to do. Each habit works on any content, and does nothing where it has none. */
#pragma once

#include "lootd/simulate/bot.h"

/* server.c: what the game's own server reports about the player. */
void bot_play_matches(struct bot *bot);
void bot_hear_from_game(struct bot *bot);

/* boards.c: what the daemon does when a week, or the cycles that end by an instant, close. */
void bot_close_week(struct bot *bot, civil_day first);
void bot_close_cycles(struct bot *bot, instant by);

/* goals.c: claims streaks, missions, passes and mail; hands in quests; unlocks passes. */
void bot_claim(struct bot *bot);

/* Joins or founds a clan, if it is that kind of player. */
void bot_join_clan(struct bot *bot);

/* barter.c: sells and buys in the market, and gives to its clan's bank or takes from it. */
void bot_barter(struct bot *bot);

/* treats.c: takes tonics, buys more of a currency that it ran out of, and notes its boosts. */
void bot_seek_boosts(struct bot *bot);

/* Buys what it wishes for with each currency, and may finish a job early. */
void bot_spend_currencies(struct bot *bot);

/* venture.c: breaks a block or makes a run, healing first where that is wise. Takes its time. */
void bot_venture(struct bot *bot);

/* farm.c: ticks the crops, harvests and plants. */
void bot_farm(struct bot *bot);

/* errands.c: claims, opens, crafts, sells, buys better gear, equips it and enchants it. */
void bot_run_errands(struct bot *bot);

/* Tries one offer and one recipe out of curiosity, if they are cheap. */
void bot_indulge(struct bot *bot);

/* Whether the game needs tools, and the bot has none and no coins to buy one. */
bool bot_is_stranded(struct bot *bot);
