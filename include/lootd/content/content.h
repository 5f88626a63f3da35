/*
 * One version of a game's rules: checked, indexed and immutable, so that any thread may read it.
 * Each game system declares its own sections, and links them once all are decoded.
 */
#pragma once

#include "lootd/base/zone.h"
#include "lootd/content/combat.h"
#include "lootd/content/crop.h"
#include "lootd/content/economy.h"
#include "lootd/content/mission.h"
#include "lootd/content/skill.h"

/* What `settings.player_actions` may open to player tokens. */
enum player_action {
    ACTION_RUNS,
    ACTION_EQUIPMENT,
    ACTION_USES,
    ACTION_PURCHASES,
    ACTION_SALES,
    ACTION_CRAFTS,
    ACTION_ENCHANTMENTS,
    ACTION_CROPS,
};

struct game_settings {
    const char *name;
    const char *timezone;
    const struct zone *zone;
    int64_t starting_coins;
    int64_t base_hp;       /* 100 unless stated */
    VEC(int64_t) level_xp; /* from 0, ascending; empty for the default curve */
    bool guests;
    bool guests_trade;
    bool guests_win_prizes;
    VEC(enum player_action) player_actions;
};

struct content {
    struct arena arena;
    struct game_settings settings;
    struct economy_content economy;
    struct combat_content combat;
    struct mission_content mission;
    struct skill_content skill;
    struct crop_content crop;
};

extern const char *const player_action_names[];

bool content_allows(const struct content *content, enum player_action action);
void content_free(struct content *content);
