/* Taking several things from a player at once. A refusal names the whole of what is lacking. */
#pragma once

#include "lootd/game/economy/inventory.h"

/* Coins and items that a request takes from a player. */
struct payment {
    int64_t coins;
    pick_list items;
};

typedef VEC(struct parcel) parcel_list;

/* What left an inventory, in one parcel for each item, however many lines listed it. */
struct takings {
    parcel_list named;
    parcel_list unnamed;
};

MUST_USE bool payment_take(struct turn *turn, struct player *player, const struct payment *payment,
                           struct cause cause, struct takings *takings);

MUST_USE bool payment_take_price(struct turn *turn, struct player *player,
                                 const struct price *price, int64_t times, struct cause cause);
