// PICO-8's only kind of number: signed 16.16 fixed point that wraps.
#ifndef FC8_CORE_VM_FIXED_H
#define FC8_CORE_VM_FIXED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int32_t Fixed;

enum { FIXED_SHIFT = 16, FIXED_ONE = 1 << FIXED_SHIFT, FIXED_TEXT_SIZE = 16 };

static inline Fixed fixed_of_int(int integer)
{
    return (Fixed)((uint32_t)integer << FIXED_SHIFT);
}

static inline Fixed fixed_floor(Fixed a)
{
    return a & -FIXED_ONE;
}

static inline Fixed fixed_add(Fixed a, Fixed b)
{
    return (Fixed)((uint32_t)a + (uint32_t)b);
}

static inline Fixed fixed_sub(Fixed a, Fixed b)
{
    return (Fixed)((uint32_t)a - (uint32_t)b);
}

static inline Fixed fixed_ceiling(Fixed a)
{
    return fixed_floor(fixed_add(a, FIXED_ONE - 1));
}

// That of zero is 1.
static inline Fixed fixed_sign(Fixed a)
{
    return a < 0 ? -FIXED_ONE : FIXED_ONE;
}

static inline Fixed fixed_min(Fixed a, Fixed b)
{
    return a < b ? a : b;
}

static inline Fixed fixed_max(Fixed a, Fixed b)
{
    return a > b ? a : b;
}

static inline Fixed fixed_mid(Fixed a, Fixed b, Fixed c)
{
    return fixed_max(fixed_min(a, b), fixed_min(fixed_max(a, b), c));
}

static inline Fixed fixed_mul(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * b >> FIXED_SHIFT);
}

static inline uint32_t fixed_magnitude(Fixed a)
{
    return a < 0 ? 0U - (uint32_t)a : (uint32_t)a;
}

// The magnitude of 0x8000 is 0x7fff.ffff.
static inline Fixed fixed_abs(Fixed a)
{
    return (Fixed)(fixed_magnitude(a) - (a == INT32_MIN));
}

// Rounds towards zero. Overflow and division by zero give 0x7fff.ffff or 0x8000.0001.
static inline Fixed fixed_div(Fixed a, Fixed b)
{
    if (b > 0 && b % FIXED_ONE == 0)
        return a / (b >> FIXED_SHIFT);
    if (b != 0) {
        int64_t quotient = (int64_t)a * FIXED_ONE / b;
        if (quotient >= -INT32_MAX && quotient <= INT32_MAX)
            return (Fixed)quotient;
    }
    return (a ^ b) < 0 ? -INT32_MAX : INT32_MAX;
}

// For dividing by a positive whole number with a multiplication.
typedef struct {
    uint32_t multiplier, shift;
} FixedDivisor;

static inline FixedDivisor fixed_divisor(uint32_t whole)
{
    uint32_t shift = whole == 1 ? 31 : 63 - (uint32_t)__builtin_clz(whole - 1);
    return (FixedDivisor){(uint32_t)(((uint64_t)1 << shift) / whole + 1), shift};
}

static inline Fixed fixed_div_by(Fixed a, FixedDivisor divisor)
{
    return (Fixed)(((int64_t)a * divisor.multiplier >> divisor.shift) - (a >> 31));
}

static inline Fixed fixed_idiv(Fixed a, Fixed b)
{
    return fixed_floor(fixed_div(a, b));
}

// Never negative, whatever the signs. Modulo zero is zero.
static inline Fixed fixed_mod(Fixed a, Fixed b)
{
    uint32_t modulus = fixed_magnitude(b);
    if ((modulus & (modulus - 1)) == 0)
        return modulus ? (Fixed)((uint32_t)a & (modulus - 1)) : 0;
    Fixed remainder = a % (Fixed)modulus;
    return remainder < 0 ? remainder + (Fixed)modulus : remainder;
}

// Shifts in zeros: leftwards for a positive count, rightwards for a negative one.
static inline Fixed fixed_shift_logically(Fixed a, int count)
{
    if ((unsigned)count < 32)
        return (Fixed)((uint32_t)a << count);
    return count < 0 && count > -32 ? (Fixed)((uint32_t)a >> -count) : 0;
}

static inline Fixed fixed_shl(Fixed a, Fixed b)
{
    return fixed_shift_logically(a, b >> FIXED_SHIFT);
}

static inline Fixed fixed_lshr(Fixed a, Fixed b)
{
    return fixed_shift_logically(a, -(b >> FIXED_SHIFT));
}

static inline Fixed fixed_shr(Fixed a, Fixed b)
{
    int count = b >> FIXED_SHIFT;
    if ((unsigned)count < 32)
        return a >> count;
    return count > 0 ? a >> 31 : fixed_shift_logically(a, -count);
}

static inline Fixed fixed_rotl(Fixed a, Fixed b)
{
    unsigned count = (uint32_t)b >> FIXED_SHIFT;
    return (Fixed)((uint32_t)a << (count & 31) | (uint32_t)a >> (-count & 31));
}

static inline Fixed fixed_rotr(Fixed a, Fixed b)
{
    unsigned count = (uint32_t)b >> FIXED_SHIFT;
    return (Fixed)((uint32_t)a >> (count & 31) | (uint32_t)a << (-count & 31));
}

// The root of a negative number is zero.
Fixed fixed_sqrt(Fixed a);
Fixed fixed_pow(Fixed base, Fixed exponent);

// The system cycles that sqrt() costs.
static inline int fixed_sqrt_cycles(Fixed a)
{
    return a < 0 ? 12 : 28;
}

// The system cycles that `^` costs on top of its instruction.
int fixed_pow_cycles(Fixed base, Fixed exponent);

// Angles are in turns, and y points down the screen.
Fixed fixed_sin(Fixed angle);
Fixed fixed_cos(Fixed angle);
Fixed fixed_atan2(Fixed x, Fixed y);

// Writes a number as `..` and tostr() do, and returns the length.
size_t fixed_format(char text[FIXED_TEXT_SIZE], Fixed number);

// The same for a whole number of up to 32 bits.
size_t fixed_format_whole(char text[FIXED_TEXT_SIZE], bool negative, uint32_t magnitude);

// The value of a hexadecimal digit, or FIXED_NO_DIGIT.
enum { FIXED_NO_DIGIT = 16 };
int fixed_digit(char character);

// Arithmetic and arguments take no longer string for a number, since reading it costs no cycles.
enum { FIXED_COERCED_SIZE = 128 };

// Reads a whole numeral as the compiler and arithmetic on strings do.
bool fixed_parse(const char *text, size_t size, Fixed *number);

#endif
