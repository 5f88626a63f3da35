/* A small economy with two players, for the tests that move coins and items. */
#pragma once

#include "lootd/game/economy/inventory.h"
#include "table.h"

extern struct table *table;
extern struct player *ana, *bob;

/* A checked fixture. Each player starts with 25 coins. */
void market_open(void);
void market_close(void);

/* The nth oldest instance of an item, from 0. */
struct instance *market_instance(struct player *player, const char *item, size_t nth);

/* Puts the nth oldest sword in the weapon slot. */
void market_wield(struct player *player, size_t nth);

/* A VEC of the given type that holds these elements. */
#define LISTED(type, ...)                                                       \
    {                                                                           \
        .at = (type[]){__VA_ARGS__}, .count = COUNT_OF(((type[]){__VA_ARGS__})) \
    }
