/*
 * Erasing a player, and starting an erased one afresh. What must outlive an erasure, so that
 * nothing is paid twice and no ban is shed, stays under the player's alias.
 */
#pragma once

#include "lootd/game/player.h"
#include "lootd/store/secret.h"

struct erasure {
    struct db *db;
    int64_t game_id;
    const struct secret *secret;
    const struct player *player;
};

/* Whether a part's rows stay, under the alias. */
bool erasure_spares(enum part_kind kind);

void erasure_save_tombstone(const struct erasure *erasure);

/* Writes the tombstone, and removes all else that names the player. */
void erasure_carry_out(const struct erasure *erasure);

/* Removes the tombstone, and gives the spared rows back to the id. */
void erasure_revive(const struct erasure *erasure);
