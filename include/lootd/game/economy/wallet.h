/* A player's coins. Every change here, as in the inventory, writes its ledger entry. */
#pragma once

#include "lootd/game/turn.h"

/* Why coins or items move: the ledger's `kind`, `reason` and `counterparty`. */
struct cause {
    const char *kind; /* a stable constant: "grant", "run", "block", "mission", "death" */
    const char *reason;
    const char *counterparty;
};

/* Writes the ledger entry for a change that has been made. `change` names what moved. */
void cause_record(struct turn *turn, const struct player *player, struct cause cause,
                  struct ledger_entry change);

/* Gives a new player the game's starting coins. */
MUST_USE bool wallet_welcome(struct turn *turn, struct player *player);

MUST_USE bool wallet_give(struct turn *turn, struct player *player, int64_t coins,
                          struct cause cause);

/* All or nothing: refuses with insufficient_coins. */
MUST_USE bool wallet_take(struct turn *turn, struct player *player, int64_t coins,
                          struct cause cause);
