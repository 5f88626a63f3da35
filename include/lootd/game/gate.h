/* Whether something is there for a player: its window, its pool's draw and its requirements. */
#pragma once

#include "lootd/content/gate.h"
#include "lootd/game/cycle.h"
#include "lootd/game/lookup.h"
#include "lootd/game/requirement.h"

/* Whether it has no pool, or is in that pool's draw for the cycle of an instant. */
bool gate_is_drawn(struct turn *turn, struct player *player, const struct gate *gate, instant at);

bool gate_is_open(struct turn *turn, struct player *player, const struct gate *gate);

/* Whether the player may know of it: it is not hidden, or it is open. */
bool gate_is_known(struct turn *turn, struct player *player, const struct gate *gate);

/* Whether it is known and between its window's ends, if perhaps locked or on a closed weekday. */
bool gate_is_listed(struct turn *turn, struct player *player, const struct gate *gate);

/* Refuses with not_available, saying why `noun` `key` ("offer", "sword") is closed. */
MUST_USE bool gate_check(struct turn *turn, struct player *player, const struct gate *gate,
                         const char *noun, const char *key);

/* As CONTENT_REQUIRE, for a dict whose elements have a `gate`: the player finds only the known. */
#define GATED_REQUIRE(turn, player, dict, noun, key)                    \
    ((const __typeof__(*(dict).at) *)gated_require(                     \
        (turn), (player),                                               \
        (struct lookup){(const struct vec *)&(dict), sizeof *(dict).at, \
                        offsetof(__typeof__(*(dict).at), gate.hidden)}, \
        (noun), (key)))

MUST_USE const void *gated_require(struct turn *turn, struct player *player, struct lookup lookup,
                                   const char *noun, const char *key);
