/* Binary search, over anything that can be numbered. */
#pragma once

#include <stddef.h>

/*
 * How many of the indexes below `count` meet a condition, given that all those that do come first.
 * It declares `index` for the condition, and tests that O(log count) times.
 *
 *     size_t passed = COUNT_LEADING(i, steps.count, steps.at[i].level <= level);
 */
/* NOLINTBEGIN(bugprone-macro-parentheses): `index` is a name */
#define COUNT_LEADING(index, count, condition)        \
    ({                                                \
        size_t low_ = 0, high_ = (count);             \
        while (low_ < high_) {                        \
            size_t index = low_ + (high_ - low_) / 2; \
            if (condition)                            \
                low_ = index + 1;                     \
            else                                      \
                high_ = index;                        \
        }                                             \
        low_;                                         \
    })
/* NOLINTEND(bugprone-macro-parentheses) */
