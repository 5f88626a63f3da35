#include "lootd/game/combat/fight.h"

const char *const outcome_names[] = {"peaceful", "victory", "retreat", "defeat", NULL};

/* The content bounds the stats and the levels, so none of these sums can overflow. */
static struct foe spawn(struct turn *turn, const struct mob *mob, int64_t level)
{
    const struct unstated_stats *unstated = &turn->content->combat.rules.unstated;
    struct range hp = mob->hp.min == UNSET ? unstated->hp : mob->hp;
    int64_t steps = level - 1;

    struct foe foe = {.mob = mob, .attack = mob->attack};
    foe.max_hp = dice_between(&turn->dice, hp.min, hp.max);
    if (foe.attack == UNSET)
        foe.attack = dice_between(&turn->dice, unstated->attack.min * DECIMAL_ONE,
                                  unstated->attack.max * DECIMAL_ONE);
    foe.max_hp += decimal_round(steps, mob->per_level.hp);
    foe.attack += steps * mob->per_level.attack;
    foe.defense = mob->defense + steps * mob->per_level.defense;
    return foe;
}

static const struct mob *draw_mob(struct dice *dice, const struct encounters *encounters)
{
    int64_t roll = dice_between(dice, 0, encounters->total_weight - 1);
    const struct encounter *row = encounters->table.at;
    for (; roll >= row->weight; row++)
        roll -= row->weight;
    return row->mob;
}

void fight_spawn(struct turn *turn, const struct area_level *level, struct fight *fight)
{
    for (int64_t draw = 0; draw < level->mobs.draws && level->mobs.total_weight > 0; draw++) {
        const struct mob *mob = draw_mob(&turn->dice, &level->mobs);
        if (mob)
            *VEC_PUSH(turn->scratch, fight->foes) = spawn(turn, mob, level->level);
    }
    VEC_EACH (row, level->mobs.always) {
        if (dice_chance(&turn->dice, row->chance))
            *VEC_PUSH(turn->scratch, fight->foes) = spawn(turn, row->mob, level->level);
    }
}

static decimal roll_variance(struct turn *turn)
{
    decimal variance = turn->content->combat.rules.variance;
    return dice_between(&turn->dice, DECIMAL_ONE - variance, DECIMAL_ONE + variance);
}

/* Half up. The products are kept whole, so that a blow is rounded only this once. */
static int64_t round_blow(__int128 product, __int128 unit)
{
    __int128 blow = (product + unit / 2) / unit;
    return blow > AMOUNT_MAX ? AMOUNT_MAX : (int64_t)blow;
}

#define DECIMAL_SQUARED ((__int128)DECIMAL_ONE * DECIMAL_ONE)

/* max(1, round((damage x v + 1) x the share that gets through)) */
static int64_t player_blow(struct turn *turn, int64_t damage, decimal through)
{
    __int128 swing = (__int128)damage * roll_variance(turn) + DECIMAL_ONE;
    return int_max(1, round_blow(swing * through, DECIMAL_SQUARED));
}

/* round(attack x v x the share that gets through) */
static int64_t mob_blow(struct turn *turn, decimal attack, decimal through)
{
    __int128 swing = (__int128)attack * roll_variance(turn);
    return round_blow(swing * through, DECIMAL_SQUARED * DECIMAL_ONE);
}

static decimal share_through(const struct combat_rules *rules, decimal defense)
{
    return DECIMAL_ONE -
           int_min(rules->max_mitigation, decimal_round(defense, rules->mitigation_per_defense));
}

static enum outcome duel(struct turn *turn, struct fight *fight, struct foe *foe)
{
    const struct combat_rules *rules = &turn->content->combat.rules;
    decimal defense = int_min(fight->stats.defense, INT64_MAX / DECIMAL_ONE) * DECIMAL_ONE;
    decimal through_player = share_through(rules, defense);
    decimal through_foe = share_through(rules, foe->defense);
    int64_t foe_hp = foe->max_hp;

    while ((int64_t)foe->rounds.count < rules->max_rounds) {
        struct round *round = VEC_PUSH(turn->scratch, foe->rounds);
        round->dealt = player_blow(turn, fight->stats.damage, through_foe);
        foe_hp -= round->dealt;
        foe->defeated = foe_hp <= 0;
        if (foe->defeated)
            return OUTCOME_VICTORY;

        round->taken = mob_blow(turn, foe->attack, through_player);
        fight->hp = int_max(0, fight->hp - round->taken);
        if (fight->hp == 0)
            return OUTCOME_DEFEAT;
    }
    return OUTCOME_RETREAT;
}

enum outcome fight_play(struct turn *turn, struct fight *fight)
{
    if (fight->foes.count == 0)
        return OUTCOME_PEACEFUL;
    if (fight->stats.damage == 0)
        return OUTCOME_DEFEAT;

    VEC_EACH (foe, fight->foes) {
        enum outcome outcome = duel(turn, fight, foe);
        if (outcome != OUTCOME_VICTORY)
            return outcome;
    }
    return OUTCOME_VICTORY;
}
