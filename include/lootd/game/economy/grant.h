/* What a game's server gives or takes on its own authority. */
#pragma once

#include "lootd/game/economy/payment.h"

struct granted_item {
    struct pick pick;   /* a negative quantity takes */
    int64_t durability; /* UNSET for a new one's */
    text_list enchantments;
};

struct grant {
    int64_t coins;
    int64_t xp;
    VEC(struct granted_item) items;
    const char *reason;
};

struct charge {
    struct payment payment;
    const char *reason;
};

/* A negative amount takes what is there. `shortfall` says what was not. */
MUST_USE bool grant_give(struct turn *turn, struct player *player, const struct grant *grant,
                         struct bundle *shortfall);

/* All or nothing. */
MUST_USE bool grant_charge(struct turn *turn, struct player *player, const struct charge *charge);
