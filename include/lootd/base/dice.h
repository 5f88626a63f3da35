/*
 * The random generator of the rules (xoshiro256**). The same seed gives the same rolls, in every
 * release: stored runs are replayed from their seeds. A roll whose outcome is certain consumes
 * nothing. Tests put the outcomes that they want in `script`.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "lootd/base/number.h"

struct dice {
    uint64_t state[4];
    /* Answers to the next calls of dice_between, each clamped to that call's range. */
    const int64_t *script;
    size_t script_length;
};

struct dice dice_seeded(uint64_t seed);
uint64_t dice_bits(struct dice *dice);

/* Uniform in low..high, both included. */
int64_t dice_between(struct dice *dice, int64_t low, int64_t high);

/* True when a roll in 0..DECIMAL_ONE - 1 is below `chance`. */
bool dice_chance(struct dice *dice, decimal chance);
