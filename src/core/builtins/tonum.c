#include "core/builtins/builtins.h"
#include "core/machine/machine.h"

#include <string.h>

enum { READ_HEX = 1, READ_WHOLE = 2, ZERO_IF_UNREADABLE = 4 };

// Anything that is no digit counts as 0.
static uint32_t read_hex(const char *text)
{
    uint32_t bits = 0;
    for (; *text; text++)
        bits = bits << 4 | (uint32_t)(fixed_digit(*text) % FIXED_NO_DIGIT);
    return bits;
}

// As much of a whole decimal number as the text begins with. Past 64 bits it is all ones.
static uint32_t read_whole(const char *text)
{
    text += strspn(text, " \t\n\v\f\r");
    bool negative = *text == '-';
    text += negative || *text == '+';
    uint64_t whole = 0;
    for (; fixed_digit(*text) < 10; text++) {
        if (__builtin_mul_overflow(whole, 10, &whole) ||
            __builtin_add_overflow(whole, fixed_digit(*text), &whole))
            return UINT32_MAX;
    }
    return (uint32_t)(negative ? 0 - whole : whole);
}

static bool read_string(Vm *vm, TValue string, int flags, Fixed *number)
{
    const char *text = value_text(string);
    vm_charge_system(vm, 4);
    vm_strain(vm, value_text_size(string) * 8);
    if (flags & READ_HEX)
        *number = (Fixed)(read_hex(text) << (flags & READ_WHOLE ? 0 : FIXED_SHIFT));
    else if (flags & READ_WHOLE)
        *number = (Fixed)read_whole(text);
    else
        return fixed_parse(text, value_text_size(string), number);
    return true;
}

int api_tonum(Machine *machine, Args args)
{
    TValue value = arg_value(args, 0);
    if (value_is_number(value))
        return give(args, value);
    int flags = arg_int(args, 1);
    if (value_is_bool(value))
        return give_number(args, value_is_true(value) * (flags & READ_WHOLE ? 1 : FIXED_ONE));
    if (!value_is_string(value))
        return 0;
    Fixed number = 0;
    if (read_string(&machine->vm, value, flags, &number) || flags & ZERO_IF_UNREADABLE)
        return give_number(args, number);
    return 0;
}
