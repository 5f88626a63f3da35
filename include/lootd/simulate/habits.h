/* What a bot chooses to do. Each habit works on any content, and does nothing where it has none. */
#pragma once

#include "lootd/simulate/bot.h"

/* server.c: what the game's own server reports about the player. */
void bot_play_matches(struct bot *bot);
void bot_hear_from_game(struct bot *bot);
void bot_collect_prizes(struct bot *bot, civil_day monday, int64_t rank);

/* venture.c: breaks a block or makes a run, healing first where that is wise. Takes its time. */
void bot_venture(struct bot *bot);

/* farm.c: ticks the crops, harvests and plants. */
void bot_farm(struct bot *bot);

/* errands.c: claims, opens, crafts, sells, buys better gear, equips it and enchants it. */
void bot_run_errands(struct bot *bot);

/* Tries one offer and one recipe out of curiosity, if they are cheap. */
void bot_indulge(struct bot *bot);

/* Whether the game needs tools, and the bot has none and no coins to buy one. */
bool bot_is_stranded(const struct bot *bot);
