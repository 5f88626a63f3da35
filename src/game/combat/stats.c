#include "lootd/game/combat/stats.h"

#include <string.h>

#include "lootd/game/combat/equipment.h"
#include "lootd/game/effect.h"
#include "lootd/game/refill.h"

static inline void add_slot(const struct turn *turn, const struct player *player,
                            enum equipment_slot slot, struct stats *stats)
{
    const struct item *item = equipment_in_use(turn, player, slot);
    if (!item)
        return;
    if (slot == SLOT_WEAPON)
        stats->damage += item->damage;
    else if (slot == SLOT_ARMOR)
        stats->defense += item->defense;
    else
        stats->max_hp += item->max_hp_bonus;

    VEC_EACH (key, player->equipment[slot].enchantments) {
        const struct enchantment *bought = DICT_FIND(turn->content->economy.enchantments, *key);
        if (!bought)
            continue;
        stats->damage += bought->damage_bonus;
        stats->defense += bought->defense_bonus;
        stats->max_hp += bought->max_hp_bonus;
    }
}

decimal stats_streak_share(int64_t streak, int64_t wins_per_step, decimal per_step, decimal most)
{
    __int128 share = (__int128)(streak / wins_per_step) * per_step;
    return share > most ? most : (decimal)share;
}

/* Before the streak and FATIGUE, neither of which touches max HP. */
static struct stats stats_of_gear(const struct turn *turn, const struct player *player)
{
    struct stats stats = {.max_hp = turn->content->settings.base_hp};
    for (enum equipment_slot slot = 0; slot < SLOT_COUNT; slot++)
        add_slot(turn, player, slot, &stats);

    /* Enchantments may take away, and the content bounds each far below an overflow. */
    stats.damage = int_max(stats.damage, 0);
    stats.defense = int_max(stats.defense, 0);
    stats.max_hp = int_clamp(stats.max_hp, 1, AMOUNT_MAX);
    return stats;
}

struct stats stats_under(const struct turn *turn, const struct player *player, boost_list boosts)
{
    const struct combat_rules *rules = &turn->content->combat.rules;
    struct stats stats = stats_of_gear(turn, player);

    decimal streak = stats_streak_share(player->win_streak, rules->streak.wins_per_step,
                                        rules->streak.damage_per_step, rules->streak.max);
    stats.damage = int_min(AMOUNT_MAX, decimal_round(stats.damage, DECIMAL_ONE + streak));

    stats.damage = boosts_scale_stat(boosts, SCALE_DAMAGE, stats.damage);
    stats.defense = boosts_scale_stat(boosts, SCALE_DEFENSE, stats.defense);

    decimal fatigue = effect_fatigue(turn, player);
    stats.damage = decimal_round(stats.damage, DECIMAL_ONE - fatigue);
    stats.defense = decimal_round(
        stats.defense, DECIMAL_ONE - decimal_round(fatigue, rules->fatigue.defense_share));
    return stats;
}

struct stats stats_of(struct turn *turn, struct player *player)
{
    return stats_under(turn, player, boosts_in_force(turn, player));
}

int64_t stats_max_hp(const struct turn *turn, const struct player *player)
{
    return stats_of_gear(turn, player).max_hp;
}

static void refresh(struct turn *turn, struct player *player, int64_t max_hp)
{
    effect_forget_expired(turn, player);
    player->hp = int_clamp(player->hp, 1, max_hp);
}

void stats_open(struct turn *turn, struct player *player)
{
    int64_t max_hp = stats_max_hp(turn, player);
    const struct refill *regen = turn->content->combat.rules.regen;
    if (regen) {
        struct refill refill = {regen->amount, regen->seconds, max_hp};
        player->hp += refill_count(turn, player, HP_REFILL, refill, player->hp);
    }
    refresh(turn, player, max_hp);
}

void stats_refresh(struct turn *turn, struct player *player)
{
    refresh(turn, player, stats_max_hp(turn, player));
}

void stats_settle(struct turn *turn, struct player *player)
{
    const struct player *before = turn_player_before(turn, player);
    if (memcmp(before->equipment, player->equipment, sizeof player->equipment) != 0)
        stats_refresh(turn, player);
    else
        effect_forget_expired(turn, player);
}
