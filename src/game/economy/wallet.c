#include "lootd/game/economy/wallet.h"

#include <inttypes.h>

void cause_record(struct turn *turn, const struct player *player, struct cause cause,
                  struct ledger_entry change)
{
    if (change.delta == 0)
        return;
    change.player = player->id;
    change.kind = cause.kind;
    change.reason = cause.reason;
    change.counterparty = cause.counterparty;
    *VEC_PUSH(turn->scratch, turn->ledger) = change;
}

static bool change(struct turn *turn, struct player *player, int64_t delta, struct cause cause)
{
    if (!turn_add(turn, &player->coins, delta, "the balance"))
        return false;
    cause_record(
        turn, player, cause,
        (struct ledger_entry){.asset = COINS_ASSET, .delta = delta, .balance = player->coins});
    return true;
}

bool wallet_welcome(struct turn *turn, struct player *player)
{
    return change(turn, player, turn->content->settings.starting_coins, (struct cause){"start"});
}

bool wallet_give(struct turn *turn, struct player *player, int64_t coins, struct cause cause)
{
    return change(turn, player, coins, cause);
}

bool wallet_take(struct turn *turn, struct player *player, int64_t coins, struct cause cause)
{
    if (coins > player->coins)
        return turn_refuse(turn, ERROR_INSUFFICIENT_COINS,
                           "player %s needs %" PRId64 " coins, has %" PRId64, player->id, coins,
                           player->coins);
    return change(turn, player, -coins, cause);
}
