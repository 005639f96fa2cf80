// tostr(), tostring() and type().
#include "core/builtins/tostr.h"

#include "core/builtins/builtins.h"
#include "core/builtins/steps.h"
#include "core/machine/machine.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FORMAT_HEX = 1, FORMAT_WHOLE = 2 };

// PICO-8's tostr() costs more with each thing that it has to ask about the value.
#define STEPS_UNASKED "-|-|-|-|-|-|-|-|-|-----|-|"
#define STEPS_BEGIN "-|-|-|-|-|-|-|-||-|-|-||-|-|-|"
#define STEPS_FOR_METATABLE "|-|-|-|-|"
#define STEPS_PLAIN "-|-----|-|"
#define STEPS_FUNCTION "-|-|-----|-|"
#define STEPS_TABLE "-||-|-|-|-|-----|-|"
#define STEPS_ADDRESS "-||-|-|"
enum { CYCLES_METAMETHOD = 44, SYSTEM_CYCLES = 4 };

static Text text_of_c_string(const char *string)
{
    return (Text){string, strlen(string)};
}

static Text format_number(Fixed number, int format, char buffer[TOSTR_SIZE])
{
    if (!(format & FORMAT_HEX))
        return (Text){buffer, format & FORMAT_WHOLE
                                  ? fixed_format_whole(buffer, number < 0, fixed_magnitude(number))
                                  : fixed_format(buffer, number)};
    size_t size = 0;
    buffer[size++] = '0';
    buffer[size++] = 'x';
    for (int shift = 28; shift >= 0; shift -= 4) {
        buffer[size++] = "0123456789abcdef"[(uint32_t)number >> shift & 15];
        if (shift == FIXED_SHIFT && !(format & FORMAT_WHOLE))
            buffer[size++] = '.';
    }
    buffer[size] = '\0';
    return (Text){buffer, size};
}

static Text plain_text(TValue value, char buffer[TOSTR_SIZE])
{
    Text text;
    if (text_of_string(value, buffer, &text))
        return text;
    if (value_is_bool(value))
        return text_of_c_string(value_is_true(value) ? "true" : "false");
    return (Text){buffer, (size_t)snprintf(buffer, TOSTR_SIZE, "[%s]", value_type_name(value))};
}

static TValue string_of(Vm *vm, Text text)
{
    return vm_string(vm, text.bytes, text.size);
}

// Lua's own tostring(). What a metamethod returns need not be a string.
static TValue lua_string_of(Vm *vm, Args *args, TValue value)
{
    char buffer[TOSTR_SIZE];
    TValue metamethod = vm_metafield(vm, value, "__tostring");
    if (!value_is_nil(metamethod)) {
        value = vm_call_now(vm, args, metamethod, &value, 1);
        return value_is_number(value) ? string_of(vm, plain_text(value, buffer)) : value;
    }
    if (value_is_string(value))
        return value;
    if (value_is_nil(value))
        return vm_c_string(vm, "nil");
    if (value_is_number(value) || value_is_bool(value))
        return string_of(vm, plain_text(value, buffer));
    snprintf(buffer, sizeof buffer, "%s: 0x%" PRIx32, value_type_name(value),
             value_identity(value));
    return vm_c_string(vm, buffer);
}

// As getmetatable() sees it.
static TValue visible_metatable(Vm *vm, TValue table)
{
    if (!value_table(table)->metatable)
        return value_nil();
    TValue stand_in = vm_metafield(vm, table, "__metatable");
    return value_is_nil(stand_in) ? value_of_table(value_table(table)->metatable) : stand_in;
}

// Charges for tostr(), and says whether it hands the value on to tostring().
static bool goes_to_tostring(Vm *vm, Args *args, TValue value, bool wants_address)
{
    bool is_table = value_is_table(value);
    TValue metatable = is_table ? visible_metatable(vm, value) : value_nil();
    if (value_is_true(metatable) &&
        value_is_true(vm_index_now(vm, args, metatable, vm_c_string(vm, "__tostring")))) {
        vm_charge(vm, CYCLES_METAMETHOD);
        return true;
    }
    steps_charge(vm, STEPS_BEGIN);
    if (value_is_true(metatable))
        steps_charge(vm, STEPS_FOR_METATABLE);
    if (!is_table && !value_is_function(value)) {
        steps_charge(vm, STEPS_PLAIN);
    } else if (wants_address) {
        steps_charge(vm, STEPS_ADDRESS);
        return true;
    } else {
        steps_charge(vm, is_table ? STEPS_TABLE : STEPS_FUNCTION);
    }
    vm->meter.system += SYSTEM_CYCLES;
    return false;
}

bool tostr_for_output(Machine *machine, Args *args, char buffer[TOSTR_SIZE], Text *text)
{
    Vm *vm = &machine->vm;
    vm_enter_as_lua(vm);
    if (args->count == 0) {
        steps_charge(vm, "-||-|-|-|-|-|-|-|");
        return false;
    }
    TValue value = args->at[0];
    steps_charge(vm, "-||-|-|-|-|-|-|-|-|-|-|");
    if (goes_to_tostring(vm, args, value, false))
        value = lua_string_of(vm, args, value);
    steps_charge(vm, "-||-|-|");
    *text = plain_text(value, buffer);
    return true;
}

int api_tostr(Machine *machine, Args args)
{
    vm_enter_as_lua(&machine->vm);
    Vm *vm = &machine->vm;
    TValue value = arg_value(args, 0);
    if (arg_truth(args, 2)) { // an undocumented third argument skips metamethods and addresses
        steps_charge(vm, STEPS_UNASKED);
        vm->meter.system += SYSTEM_CYCLES;
    } else if (goes_to_tostring(vm, &args, value, arg_truth(args, 1))) {
        value = lua_string_of(vm, &args, value);
        return give(args, value);
    }
    if (value_is_string(value))
        return give(args, value);
    if (args.count == 0)
        return give(args, vm_c_string(vm, ""));

    char buffer[TOSTR_SIZE];
    if (!value_is_number(value))
        return give(args, string_of(vm, plain_text(value, buffer)));
    int format = value_is_bool(arg_value(args, 1)) ? arg_truth(args, 1) : arg_int(args, 1);
    return give(args, string_of(vm, format_number(value_number(value), format, buffer)));
}

int api_tostring(Machine *machine, Args args)
{
    if (args.count == 0)
        vm_argument_error(&machine->vm, args, "value expected");
    TValue string = lua_string_of(&machine->vm, &args, args.at[0]);
    return give(args, string);
}

int api_type(Machine *machine, Args args)
{
    return args.count ? give(args, vm_name(&machine->vm, value_type_name(args.at[0]))) : 0;
}

int api_strict_type(Machine *machine, Args args)
{
    if (args.count == 0)
        vm_argument_error(&machine->vm, args, "value expected");
    return api_type(machine, args);
}
