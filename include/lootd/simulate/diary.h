/* Tells the census what happens in one bot's life, and each thing that counts once only once. */
#pragma once

#include "lootd/game/economy/tool.h"
#include "lootd/simulate/bot.h"

void diary_begin(struct bot *bot);

/* Reads an accepted turn's ledger and events, and brings what the bot holds up to date. */
void diary_note_turn(struct bot *bot);

/* Its last turn sold something in the market. */
void diary_note_fee(struct bot *bot);

/* A tool or weapon was used once. Counts its life if that broke it. */
void diary_note_use(struct bot *bot, const struct tool_use *use);

void diary_note_premium(struct bot *bot, const struct pass *pass);

/* With the bot's boosts. */
void diary_note_round(struct bot *bot);

void diary_note_day_played(struct bot *bot);
void diary_note_stuck_day(struct bot *bot);
void diary_end_day(struct bot *bot);
void diary_end_life(struct bot *bot);
