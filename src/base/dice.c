#include "lootd/base/dice.h"

static uint64_t rotate(uint64_t bits, int by)
{
    return bits << by | bits >> (64 - by);
}

/* SplitMix64 spreads the seed over the state, which therefore is never all zeros. */
struct dice dice_seeded(uint64_t seed)
{
    struct dice dice = {0};
    for (size_t i = 0; i < COUNT_OF(dice.state); i++) {
        uint64_t mixed = seed += UINT64_C(0x9e3779b97f4a7c15);
        mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
        mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
        dice.state[i] = mixed ^ mixed >> 31;
    }
    return dice;
}

uint64_t dice_bits(struct dice *dice)
{
    uint64_t *state = dice->state;
    uint64_t bits = rotate(state[1] * 5, 7) * 9;
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 45);
    return bits;
}

int64_t dice_between(struct dice *dice, int64_t low, int64_t high)
{
    if (low >= high)
        return low;
    if (dice->script_length) {
        dice->script_length--;
        return int_clamp(*dice->script++, low, high);
    }

    /* Rolling again when past the span keeps every outcome exactly as likely. */
    uint64_t span = (uint64_t)high - (uint64_t)low;
    uint64_t roll;
    do
        roll = dice_bits(dice) >> __builtin_clzll(span);
    while (roll > span);
    return (int64_t)((uint64_t)low + roll);
}

bool dice_chance(struct dice *dice, decimal chance)
{
    if (chance <= 0 || chance >= DECIMAL_ONE)
        return chance > 0;
    return dice_between(dice, 0, DECIMAL_ONE - 1) < chance;
}
