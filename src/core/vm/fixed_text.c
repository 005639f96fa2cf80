// Numbers to and from text.
#include "core/vm/fixed.h"

// A fraction closer than this to a whole number is not shown.
enum { LEAST_SHOWN = 7, DECIMAL_SCALE = 10000 };

size_t fixed_format_whole(char text[FIXED_TEXT_SIZE], bool negative, uint32_t magnitude)
{
    size_t size = negative ? 2 : 1;
    for (uint32_t rest = magnitude; rest >= 10; rest /= 10)
        size++;
    text[0] = '-';
    text[size] = '\0';
    size_t at = size;
    do {
        text[--at] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude);
    return size;
}

size_t fixed_format(char text[FIXED_TEXT_SIZE], Fixed number)
{
    uint32_t magnitude = fixed_magnitude(number);
    uint32_t fraction = magnitude % FIXED_ONE;
    uint32_t whole = magnitude / FIXED_ONE + (fraction > FIXED_ONE - LEAST_SHOWN);
    size_t size = fixed_format_whole(text, number < 0, whole);
    if (fraction < LEAST_SHOWN || fraction > FIXED_ONE - LEAST_SHOWN)
        return size;

    // Four places, with ties to even.
    uint32_t scaled = fraction * DECIMAL_SCALE;
    uint32_t places = (scaled + FIXED_ONE / 2 - 1 + (scaled / FIXED_ONE & 1)) / FIXED_ONE;
    text[size++] = '.';
    while (places) {
        text[size++] = (char)('0' + places / (DECIMAL_SCALE / 10));
        places = places % (DECIMAL_SCALE / 10) * 10;
    }
    text[size] = '\0';
    return size;
}

typedef struct {
    const char *at, *end;
} Scanner;

static bool accept(Scanner *scanner, char wanted)
{
    bool found = scanner->at < scanner->end && *scanner->at == wanted;
    scanner->at += found;
    return found;
}

static void skip_spaces(Scanner *scanner)
{
    while (scanner->at < scanner->end &&
           (*scanner->at == ' ' || (*scanner->at >= '\t' && *scanner->at <= '\r')))
        scanner->at++;
}

static bool accept_sign(Scanner *scanner)
{
    return !accept(scanner, '+') && accept(scanner, '-');
}

int fixed_digit(char character)
{
    if (character >= '0' && character <= '9')
        return character - '0';
    int letter = character | ('a' ^ 'A');
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : FIXED_NO_DIGIT;
}

static bool at_digit(const Scanner *scanner, int base)
{
    return scanner->at < scanner->end && fixed_digit(*scanner->at) < base;
}

// Hexadecimal or binary: the sixteen bits on either side of the point are kept.
static bool scan_bits(Scanner *scanner, int digit_bits, uint32_t *bits)
{
    bool has_digits = false;
    *bits = 0;
    for (; at_digit(scanner, 1 << digit_bits); has_digits = true)
        *bits = *bits << digit_bits | (uint32_t)fixed_digit(*scanner->at++) << FIXED_SHIFT;
    if (!accept(scanner, '.'))
        return has_digits;
    for (int place = FIXED_SHIFT; at_digit(scanner, 1 << digit_bits); has_digits = true) {
        uint32_t digit = (uint32_t)fixed_digit(*scanner->at++);
        if (place > 0) {
            place -= digit_bits;
            *bits |= digit << place;
        }
    }
    return has_digits;
}

typedef struct {
    const char *digits; // with the point among them
    ptrdiff_t whole_count, count;
    ptrdiff_t point; // how many digits stand before the point, once the exponent has moved it
} Decimal;

static uint32_t decimal_digit(const Decimal *decimal, ptrdiff_t index)
{
    if (index < 0 || index >= decimal->count)
        return 0;
    return (uint32_t)(decimal->digits[index + (index >= decimal->whole_count)] - '0');
}

// A number in 80.80 fixed point, lowest limb first.
enum { LIMB_BITS = 16, POINT_LIMB = 5, LIMBS = 10, DOUBLE_BITS = 53 };

typedef struct {
    uint32_t limbs[LIMBS];
    bool inexact;
} Wide;

static bool wide_of_decimal(Wide *wide, const Decimal *decimal)
{
    *wide = (Wide){{0}, false};
    for (ptrdiff_t i = decimal->count - 1; i >= decimal->point; i--) {
        uint32_t carry = decimal_digit(decimal, i);
        for (int limb = POINT_LIMB - 1; limb >= 0; limb--) {
            carry = carry << LIMB_BITS | wide->limbs[limb];
            wide->limbs[limb] = carry / 10;
            carry %= 10;
        }
        wide->inexact |= carry != 0;
    }
    for (ptrdiff_t i = 0; i < decimal->point; i++) {
        uint32_t carry = decimal_digit(decimal, i);
        for (int limb = POINT_LIMB; limb < LIMBS; limb++) {
            carry += wide->limbs[limb] * 10;
            wide->limbs[limb] = carry % (1 << LIMB_BITS);
            carry >>= LIMB_BITS;
        }
        if (carry)
            return false;
    }
    return true;
}

static uint32_t wide_bit(const Wide *wide, int index)
{
    return index < 0 ? 0 : wide->limbs[index / LIMB_BITS] >> index % LIMB_BITS & 1;
}

// PICO-8 rounds a decimal to a double first, then truncates that and lets it wrap. So
// 0.99999999999999999 is 1, and the low bits of a huge number are zero.
static uint32_t round_as_double(const Decimal *decimal)
{
    Wide wide;
    if (!wide_of_decimal(&wide, decimal))
        return 0;
    int top = LIMBS * LIMB_BITS - 1;
    while (top >= 0 && !wide_bit(&wide, top))
        top--;
    int lowest = top + 1 - DOUBLE_BITS;
    uint64_t mantissa = 0;
    for (int i = top; i >= lowest; i--)
        mantissa = mantissa << 1 | wide_bit(&wide, i);
    for (int i = 0; i < lowest - 1; i++)
        wide.inexact |= wide_bit(&wide, i);
    if (wide_bit(&wide, lowest - 1) && (wide.inexact || mantissa % 2))
        mantissa++;

    int shift = lowest - (POINT_LIMB * LIMB_BITS - FIXED_SHIFT);
    if (shift >= 32 || shift <= -64)
        return 0;
    return (uint32_t)(shift < 0 ? mantissa >> -shift : mantissa << shift);
}

static uint32_t decimal_bits(const Decimal *decimal)
{
    // Ten digits lie too far from the next 16.16 number for a double's rounding to reach it.
    if (decimal->count > 10 || decimal->point != decimal->whole_count)
        return round_as_double(decimal);
    uint64_t scaled = 0;
    uint64_t divisor = 1;
    for (ptrdiff_t i = 0; i < decimal->count; i++) {
        scaled = scaled * 10 + (uint64_t)decimal_digit(decimal, i) * FIXED_ONE;
        divisor *= i < decimal->point ? 1 : 10;
    }
    return (uint32_t)(divisor == 1 ? scaled : scaled / divisor);
}

static ptrdiff_t skip_digits(Scanner *scanner)
{
    const char *start = scanner->at;
    while (at_digit(scanner, 10))
        scanner->at++;
    return scanner->at - start;
}

static bool scan_decimal(Scanner *scanner, uint32_t *bits)
{
    Decimal decimal = {.digits = scanner->at};
    decimal.whole_count = decimal.count = decimal.point = skip_digits(scanner);
    if (accept(scanner, '.'))
        decimal.count += skip_digits(scanner);
    if (decimal.count == 0)
        return false;

    if (accept(scanner, 'e') || accept(scanner, 'E')) {
        bool negative = accept_sign(scanner);
        if (!at_digit(scanner, 10))
            return false;
        // Moved this far, the point leaves no digit within reach.
        ptrdiff_t farthest = decimal.count + 32;
        ptrdiff_t exponent = 0;
        while (at_digit(scanner, 10)) {
            exponent = exponent * 10 + (*scanner->at++ - '0');
            exponent = exponent < farthest ? exponent : farthest;
        }
        decimal.point += negative ? -exponent : exponent;
    }
    *bits = decimal_bits(&decimal);
    return true;
}

static bool accept_prefix(Scanner *scanner, char letter)
{
    bool found = scanner->end - scanner->at >= 2 && scanner->at[0] == '0' &&
                 (scanner->at[1] | ('a' ^ 'A')) == letter;
    scanner->at += found ? 2 : 0;
    return found;
}

static __attribute__((noinline)) bool parse_any(const char *text, size_t size, Fixed *number)
{
    Scanner scanner = {text, text + size};
    skip_spaces(&scanner);
    bool negative = accept_sign(&scanner);
    uint32_t bits = 0;
    bool found = false;
    if (accept_prefix(&scanner, 'x'))
        found = scan_bits(&scanner, 4, &bits);
    else if (accept_prefix(&scanner, 'b'))
        found = scan_bits(&scanner, 1, &bits);
    else
        found = scan_decimal(&scanner, &bits);
    skip_spaces(&scanner);
    if (!found || scanner.at != scanner.end)
        return false;
    *number = (Fixed)(negative ? 0U - bits : bits);
    return true;
}

// Most of what carts split is a short whole number, or a word.
bool fixed_parse(const char *text, size_t size, Fixed *number)
{
    enum { SHORT = 10 };
    if (size == 0 || (uint8_t)text[0] > '9')
        return false;
    if (size > SHORT)
        return parse_any(text, size, number);
    uint32_t whole = 0;
    for (size_t i = 0; i < size; i++) {
        if (text[i] < '0' || text[i] > '9')
            return parse_any(text, size, number);
        whole = whole * 10 + (uint32_t)(text[i] - '0');
    }
    *number = (Fixed)(whole << FIXED_SHIFT);
    return true;
}
