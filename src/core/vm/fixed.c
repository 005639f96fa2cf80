#include "core/vm/fixed.h"

// Exact, and rounded down. Two Newton steps on the normalised number land on or just above it.
Fixed fixed_sqrt(Fixed a)
{
    if (a <= 0)
        return 0;
    int shift = __builtin_clz((uint32_t)a) / 2;
    uint32_t normal = (uint32_t)a << 2 * shift;
    uint32_t coarse = 22480 + (normal >> 16) * 45000 / 65536; // a line within 3% of the root
    coarse = (coarse + normal / coarse) / 2;
    int32_t excess = (int32_t)(coarse * coarse - normal);
    uint32_t root = (coarse * 256 + 1 - (uint32_t)(excess * 128 / (int32_t)coarse)) >> shift;
    // The first step down is too common to branch on.
    root -= (uint64_t)root * root > (uint64_t)a << FIXED_SHIFT;
    while ((uint64_t)root * root > (uint64_t)a << FIXED_SHIFT)
        root--;
    return (Fixed)root;
}

// Each bit of the exponent stands for a repeated square or a repeated root of the base.
Fixed fixed_pow(Fixed base, Fixed exponent)
{
    if (exponent == INT32_MIN)
        return FIXED_ONE;
    if (exponent < 0)
        base = fixed_div(FIXED_ONE, base);
    uint32_t bits = fixed_magnitude(exponent);
    Fixed power = FIXED_ONE;

    Fixed square = base;
    for (uint32_t whole = bits >> FIXED_SHIFT; whole; whole >>= 1) {
        if (whole & 1)
            power = fixed_mul(power, square);
        square = fixed_mul(square, square);
    }
    Fixed root = base;
    for (uint32_t fraction = bits << FIXED_SHIFT; fraction; fraction <<= 1) {
        root = fixed_sqrt(root);
        if (fraction >> 31)
            power = fixed_mul(power, root);
    }
    return power;
}

int fixed_pow_cycles(Fixed base, Fixed exponent)
{
    enum { CYCLES_PER_STEP = 16 };
    if (exponent == 0)
        return 0;
    uint32_t fraction = fixed_magnitude(exponent) % FIXED_ONE;
    int roots = fraction ? FIXED_SHIFT - __builtin_ctz(fraction) : 0;
    if (base < 0 && roots > 0)
        roots--; // the root of a negative number is free
    return CYCLES_PER_STEP * (1 + roots);
}
