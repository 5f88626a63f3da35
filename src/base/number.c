#include "lootd/base/number.h"

#include <inttypes.h>
#include <stdio.h>

static bool amount_narrow(__int128 exact, int64_t *result)
{
    if (exact > AMOUNT_MAX || exact < -AMOUNT_MAX)
        return false;
    *result = (int64_t)exact;
    return true;
}

bool amount_add(int64_t a, int64_t b, int64_t *sum)
{
    return amount_narrow((__int128)a + b, sum);
}

bool amount_multiply(int64_t a, int64_t b, int64_t *product)
{
    return amount_narrow((__int128)a * b, product);
}

/* floor((value x factor + bias) / DECIMAL_ONE) */
static int64_t scale(int64_t value, decimal factor, int64_t bias)
{
    __int128 product = (__int128)value * factor + bias;
    __int128 quotient = product / DECIMAL_ONE;
    if (quotient * DECIMAL_ONE > product)
        quotient--;
    if (quotient > INT64_MAX)
        return INT64_MAX;
    return quotient < -INT64_MAX ? -INT64_MAX : (int64_t)quotient;
}

int64_t decimal_floor(int64_t value, decimal factor)
{
    return scale(value, factor, 0);
}

int64_t decimal_round(int64_t value, decimal factor)
{
    return scale(value, factor, DECIMAL_ONE / 2);
}

int64_t decimal_ceil(int64_t value, decimal factor)
{
    return scale(value, factor, DECIMAL_ONE - 1);
}

const char *decimal_format(decimal value, char text[static DECIMAL_TEXT_SIZE])
{
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    int length = snprintf(text, DECIMAL_TEXT_SIZE, "%s%" PRIu64 ".%09" PRIu64, value < 0 ? "-" : "",
                          size / DECIMAL_ONE, size % DECIMAL_ONE);
    while (text[length - 1] == '0')
        length--;
    if (text[length - 1] == '.')
        length--;
    text[length] = '\0';
    return text;
}
