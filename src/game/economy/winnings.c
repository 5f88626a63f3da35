#include "lootd/game/economy/winnings.h"

#include <inttypes.h>

#include "lootd/base/search.h"
#include "lootd/game/economy/letter.h"
#include "lootd/game/effect.h"
#include "lootd/game/fact.h"
#include "lootd/game/window.h"

bool winnings_can_have(const struct turn *turn, struct amount asset)
{
    if (asset.kind == ASSET_SCORE)
        return !DICT_FIND(turn->content->skill.derived, asset.key);
    const struct item *item =
        asset.kind == ASSET_ITEM ? DICT_FIND(turn->content->economy.items, asset.key) : NULL;
    return !item || window_is_open(turn, item->available);
}

static void add(struct turn *turn, struct amount amount, struct winnings *winnings)
{
    if (winnings_can_have(turn, amount))
        amounts_add(turn->scratch, &winnings->amounts, amount);
}

static void roll_row(struct turn *turn, const struct loot_row *row, decimal coin_multiplier,
                     struct winnings *winnings)
{
    VEC_EACH (gift, row->gifts) {
        struct amount amount = gift->asset;
        amount.quantity = dice_between(&turn->dice, gift->quantity.min, gift->quantity.max);
        if (amount.kind == ASSET_COINS && amount.quantity > 0)
            amount.quantity = int_max(1, decimal_floor(amount.quantity, coin_multiplier));
        add(turn, amount, winnings);
    }
}

bool winnings_row_is_rare(const struct turn *turn, const struct loot_row *row)
{
    return row->rare && (!row->item || winnings_can_have(turn, COPIES(row->item, 0)));
}

int64_t winnings_rare_weight(const struct turn *turn, const struct loot *loot)
{
    int64_t weight = 0;
    VEC_EACH (row, loot->rare_rows)
        weight += winnings_row_is_rare(turn, *row) ? (*row)->weight : 0;
    return weight;
}

static const struct loot_row *draw_any(struct turn *turn, const struct loot *loot)
{
    int64_t roll = dice_between(&turn->dice, 0, loot->total_weight - 1);
    size_t begun = COUNT_LEADING(i, loot->table.count, loot->table.at[i].weight_before <= roll);
    return &loot->table.at[begun - 1];
}

static const struct loot_row *draw_rare(struct turn *turn, const struct loot *loot)
{
    int64_t weight = winnings_rare_weight(turn, loot);
    int64_t roll = weight ? dice_between(&turn->dice, 0, weight - 1) : 0;
    VEC_EACH (row, loot->rare_rows) {
        roll -= winnings_row_is_rare(turn, *row) ? (*row)->weight : 0;
        if (roll < 0)
            return *row;
    }
    return draw_any(turn, loot);
}

static const struct loot_row *draw(struct turn *turn, struct player *player,
                                   const struct loot *loot)
{
    if (!loot->pity)
        return draw_any(turn, loot);
    struct tally_entry *misses = DICT_OBTAIN(turn->arena, player->pity, loot->pity->key);
    bool is_forced = misses->value >= loot->pity->after - 1;
    const struct loot_row *row = (is_forced ? draw_rare : draw_any)(turn, loot);
    bool is_rare = winnings_row_is_rare(turn, row);
    misses->value = is_rare ? 0 : int_min(misses->value + 1, AMOUNT_MAX);
    if (turn->pulls)
        *VEC_PUSH(turn->scratch, *turn->pulls) =
            (struct pull){player, loot->pity, is_forced, is_rare};
    return row;
}

void winnings_roll(struct turn *turn, struct player *player, const struct loot *loot,
                   decimal coin_multiplier, struct winnings *winnings)
{
    for (int64_t i = 0; i < loot->draws && loot->total_weight > 0; i++)
        roll_row(turn, draw(turn, player, loot), coin_multiplier, winnings);
    VEC_EACH (row, loot->always) {
        if (dice_chance(&turn->dice, row->chance))
            roll_row(turn, row, coin_multiplier, winnings);
    }
}

void winnings_add(struct turn *turn, struct player *player, const struct reward *reward,
                  struct winnings *winnings)
{
    VEC_EACH (amount, reward->amounts)
        add(turn, *amount, winnings);
    VEC_EACH (effect, reward->effects)
        *VEC_PUSH(turn->scratch, winnings->effects) = *effect;
    if (reward->loot)
        winnings_roll(turn, player, reward->loot, DECIMAL_ONE, winnings);
}

void winnings_merge(struct turn *turn, const struct winnings *more, struct winnings *sum)
{
    amounts_add_all(turn->scratch, &sum->amounts, &more->amounts);
    amounts_add_all(turn->scratch, &sum->overflow, &more->overflow);
    VEC_EACH (effect, more->effects)
        *VEC_PUSH(turn->scratch, sum->effects) = *effect;
}

static void pay_what_fits(struct turn *turn, struct player *player, struct winnings *winnings,
                          struct cause cause)
{
    struct winnings won = *winnings;
    *winnings = (struct winnings){.overflow = won.overflow};
    VEC_EACH (amount, won.amounts) {
        struct amount paid = *amount, cut = *amount;
        paid.quantity = int_min(amount->quantity, asset_room(turn, player, *amount));
        if (paid.quantity != 0 && !asset_give(turn, player, paid, cause))
            paid.quantity = 0;
        cut.quantity -= paid.quantity;
        amounts_add(turn->scratch, &winnings->amounts, paid);
        amounts_add(turn->scratch, &winnings->overflow, cut);
    }
    VEC_EACH (effect, won.effects) {
        if (effect_apply(turn, player, effect))
            *VEC_PUSH(turn->scratch, winnings->effects) = *effect;
    }
}

void winnings_pay(struct turn *turn, struct player *player, struct winnings *winnings,
                  struct cause cause)
{
    pay_what_fits(turn, player, winnings, cause);
    if (turn->content->settings.overflow == OVERFLOW_MAIL)
        letter_send_overflow(turn, player, &winnings->overflow);
}

struct winnings *reward_pay(struct turn *turn, struct player *player, const struct reward *reward,
                            struct cause cause)
{
    struct winnings *winnings = ARENA_NEW(turn->scratch, struct winnings);
    winnings_add(turn, player, reward, winnings);
    winnings_pay(turn, player, winnings, cause);
    return winnings;
}

struct winnings *reward_claim(struct turn *turn, struct player *player, struct reward *waiting,
                              struct cause cause)
{
    struct winnings *winnings = ARENA_NEW(turn->scratch, struct winnings);
    amounts_add_all(turn->scratch, &winnings->amounts, &waiting->amounts);
    winnings_add(turn, player, &(struct reward){.effects = waiting->effects, waiting->loot},
                 winnings);
    pay_what_fits(turn, player, winnings, cause);
    *waiting = (struct reward){winnings->overflow};
    VEC_DETACH(turn->arena, waiting->amounts);
    return winnings;
}

bool loot_check_draws(struct turn *turn, const struct loot *loot, int64_t times, const char *key)
{
    int64_t most = DRAWS_PER_REPEAT * turn->limits->max_repeat;
    return !loot || loot_draws(loot) <= most / times ||
           turn_refuse(turn, ERROR_LIMIT_REACHED,
                       "%" PRId64 " of %s take more than %" PRId64
                       " draws (%d x the limit max_repeat): ask for fewer",
                       times, key, most, DRAWS_PER_REPEAT);
}

static bool rows_require(struct turn *turn, const struct loot_row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        VEC_EACH (gift, rows[i].gifts) {
            if (!asset_require(turn, gift->asset))
                return false;
        }
    }
    return true;
}

bool reward_require(struct turn *turn, const struct reward *reward)
{
    const struct loot *loot = reward->loot;
    if (loot && loot->pity)
        return turn_refuse(
            turn, ERROR_INVALID_REQUEST,
            "loot.pity: only the content's loot counts pity; give a chest of the content instead");
    return amounts_require(turn, &reward->amounts) &&
           (!loot || (rows_require(turn, loot->table.at, loot->table.count) &&
                      rows_require(turn, loot->always.at, loot->always.count)));
}

int64_t fact_pity(struct turn *turn, struct player *player, const char *key)
{
    (void)turn;
    return tally_get(&player->pity, key);
}
