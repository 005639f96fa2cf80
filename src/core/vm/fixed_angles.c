#include "core/vm/fixed.h"

enum { QUARTER_TURN = FIXED_ONE / 4, HALF_TURN = FIXED_ONE / 2 };

// PICO-8's sine and arctangent move in steps, each the true value rounded to 16 bits. These odd
// polynomials, with 20 guard bits, round to the same at every step. The compiler tabulates them.
enum { GUARD_BITS = 20, SINE_STEP_BITS = 12, ARCTANGENT_STEP_BITS = 11 };

// clang-format off
#define ROUNDED(sum, x, bits) (Fixed)((((sum) * (x) >> ((bits) + GUARD_BITS - 1)) + 1) >> 1),

#define S(x, term, higher) ((term) + ((int64_t)(higher) * (x) * (x) >> 2 * SINE_STEP_BITS))
#define SINE(x) ROUNDED( \
    S(x, 107944299093, S(x, -44390263861, S(x, 5476149895, S(x, -321072005, 10363842)))), \
    x, SINE_STEP_BITS)

#define T(x, term, higher) ((term) + ((int64_t)(higher) * (x) * (x) >> 2 * ARCTANGENT_STEP_BITS))
#define ARCTANGENT(x) ROUNDED( \
    T(x, 10937035132, T(x, -3645228141, T(x, 2180782349, T(x, -1517509731, \
    T(x, 1045649209, T(x, -599921457, T(x, 231433843, -42306906))))))), \
    x, ARCTANGENT_STEP_BITS)

// For each hexadecimal numeral that begins with `n` and has one, or two, more digits.
#define SIXTEEN(F, n) \
    F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7) \
    F(n##8) F(n##9) F(n##a) F(n##b) F(n##c) F(n##d) F(n##e) F(n##f)
#define PAGE(F, n) \
    SIXTEEN(F, n##0) SIXTEEN(F, n##1) SIXTEEN(F, n##2) SIXTEEN(F, n##3) \
    SIXTEEN(F, n##4) SIXTEEN(F, n##5) SIXTEEN(F, n##6) SIXTEEN(F, n##7) \
    SIXTEEN(F, n##8) SIXTEEN(F, n##9) SIXTEEN(F, n##a) SIXTEEN(F, n##b) \
    SIXTEEN(F, n##c) SIXTEEN(F, n##d) SIXTEEN(F, n##e) SIXTEEN(F, n##f)
#define LOW_PAGES(F) \
    PAGE(F, 0x0) PAGE(F, 0x1) PAGE(F, 0x2) PAGE(F, 0x3) \
    PAGE(F, 0x4) PAGE(F, 0x5) PAGE(F, 0x6) PAGE(F, 0x7)
#define HIGH_PAGES(F) \
    PAGE(F, 0x8) PAGE(F, 0x9) PAGE(F, 0xa) PAGE(F, 0xb) \
    PAGE(F, 0xc) PAGE(F, 0xd) PAGE(F, 0xe) PAGE(F, 0xf)

static const Fixed quarter_sine[] = {LOW_PAGES(SINE) HIGH_PAGES(SINE) SINE(0x1000)};
static const Fixed octant_arctangent[] = {LOW_PAGES(ARCTANGENT) ARCTANGENT(0x800)};
// clang-format on

Fixed fixed_sin(Fixed angle)
{
    enum { HALF_TURN_STEPS = 2 << SINE_STEP_BITS };
    uint32_t steps = ((uint32_t)angle + 2) / 4;
    uint32_t step = steps % HALF_TURN_STEPS;
    Fixed sine = quarter_sine[step < HALF_TURN_STEPS - step ? step : HALF_TURN_STEPS - step];
    return steps & HALF_TURN_STEPS ? sine : -sine;
}

Fixed fixed_cos(Fixed angle)
{
    return fixed_sin(fixed_sub(angle, QUARTER_TURN));
}

static Fixed arctangent(uint32_t slope)
{
    return octant_arctangent[slope >> (FIXED_SHIFT - ARCTANGENT_STEP_BITS)];
}

Fixed fixed_atan2(Fixed x, Fixed y)
{
    uint32_t slope = fixed_magnitude(fixed_div(fixed_abs(y), x));
    Fixed angle = slope <= FIXED_ONE
                      ? arctangent(slope)
                      : QUARTER_TURN - arctangent((uint32_t)(((uint64_t)1 << 32) / slope));
    if (x < 0)
        angle = HALF_TURN - angle;
    return y > 0 ? -angle & (FIXED_ONE - 1) : angle;
}
