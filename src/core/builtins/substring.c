// chr(), ord(), sub() and split(): strings into pieces and back.
#include "core/builtins/builtins.h"
#include "core/builtins/tostr.h"
#include "core/machine/machine.h"
#include "core/vm/lookup.h"

#include <string.h>

static void charge_characters(Vm *vm, size_t count)
{
    vm_charge_system(vm, 2 * (count > 0 ? (int)count : 1));
}

int api_chr(Machine *machine, Args args)
{
    size_t size = (size_t)args.count;
    char *bytes = vm_scratch(&machine->vm, size + 1);
    for (int i = 0; i < args.count; i++)
        bytes[i] = (char)arg_int(args, i);
    charge_characters(&machine->vm, size);
    return give(args, vm_string(&machine->vm, bytes, size));
}

int api_ord(Machine *machine, Args args)
{
    char buffer[TOSTR_SIZE];
    Text text = {"", 0};
    text_of_string(arg_value(args, 0), buffer, &text);
    int first = args.count > 1 ? arg_int(args, 1) - 1 : 0;
    int count = args.count > 2 ? arg_int(args, 2) : 1;
    if (count <= 0)
        return 0;
    if (count > BUILTIN_SLOTS)
        vm_reserve(&machine->vm, &args, count);
    for (int i = 0; i < count; i++) {
        int at = first + i;
        bool inside = at >= 0 && (size_t)at < text.size;
        set_result(args, i, inside ? value_of_int((uint8_t)text.bytes[at]) : value_nil());
    }
    charge_characters(&machine->vm, (size_t)count);
    return count;
}

static __attribute__((noinline)) int sub_of_any(Machine *machine, Args args)
{
    char buffer[TOSTR_SIZE];
    Text text;
    if (!text_of_string(arg_value(args, 0), buffer, &text))
        return 0;
    int size = (int)text.size;
    int first = arg_int(args, 1);
    int last = value_is_number(arg_value(args, 2)) ? arg_int(args, 2) : -1;
    first += first < 0 ? size + 1 : 0;
    last += last < 0 ? size + 1 : 0;
    if (first > size || last < first || last < 1)
        return give(args, vm_string(&machine->vm, "", 0));
    // An empty string gives its closing zero: see strings/sub-of-nothing.
    first = first < 1 ? 1 : first;
    last = last <= size ? last : size > 0 ? size : 1;
    size_t kept = (size_t)(last - first) + 1;
    charge_characters(&machine->vm, kept / 2);
    return give(args, vm_string(&machine->vm, text.bytes + first - 1, kept));
}

// Carts that keep data in strings read them a character at a time.
int api_sub(Machine *machine, Args args)
{
    if (args.count != 3 || !value_is_string(args.at[0]) || args.at[1].bits != args.at[2].bits ||
        lookup_array_index(args.at[1]) >= value_text_size(args.at[0]) ||
        value_number(args.at[1]) <= 0)
        return sub_of_any(machine, args);
    charge_characters(&machine->vm, 1);
    return give(
        args, vm_string(&machine->vm, value_text(args.at[0]) + lookup_array_index(args.at[1]), 1));
}

// Pieces lie between separators or, where `width` is not zero, are of that width.
typedef struct {
    Text text;
    char separator;
    size_t width;
} Splitter;

static void choose_separator(Splitter *splitter, TValue choice)
{
    splitter->separator = ',';
    splitter->width = 0;
    if (value_is_number(choice)) {
        int width = value_number(choice) >> FIXED_SHIFT;
        splitter->width = width > 1 ? (size_t)width : 1;
    } else if (value_is_string(choice)) {
        splitter->separator = value_text(choice)[0];
        splitter->width = value_text_size(choice) == 0;
    }
}

static int count_pieces(const Splitter *splitter)
{
    if (splitter->width)
        return (int)((splitter->text.size + splitter->width - 1) / splitter->width);
    int count = 1;
    for (size_t i = 0; i < splitter->text.size; i++)
        count += splitter->text.bytes[i] == splitter->separator;
    return count;
}

static Text take_piece(Splitter *splitter)
{
    Text piece = splitter->text;
    if (splitter->width) {
        piece.size = piece.size < splitter->width ? piece.size : splitter->width;
    } else {
        const char *end = memchr(piece.bytes, splitter->separator, piece.size);
        piece.size = end ? (size_t)(end - piece.bytes) : piece.size;
    }
    size_t taken = piece.size + (!splitter->width && piece.size < splitter->text.size);
    splitter->text.bytes += taken;
    splitter->text.size -= taken;
    return piece;
}

// The array that adding so many elements one by one would leave.
static int grown_size(int count)
{
    int size = count > 0;
    while (size < count && size <= INT16_MAX)
        size *= 2;
    return size;
}

int api_split(Machine *machine, Args args)
{
    Vm *vm = &machine->vm;
    char buffer[TOSTR_SIZE];
    Splitter splitter;
    if (!text_of_string(arg_value(args, 0), buffer, &splitter.text))
        return 0;
    choose_separator(&splitter, arg_value(args, 1));
    bool converts = args.count < 3 || arg_truth(args, 2);
    charge_characters(vm, splitter.text.size);

    int count = count_pieces(&splitter);
    Table *pieces = count > 1 ? vm_table(vm, grown_size(count), 0) : vm_table(vm, 0, 1);
    for (int i = 1; i <= count; i++) {
        Text piece = take_piece(&splitter);
        Fixed number = 0;
        // A zero ends the number only in pieces of one width: see strings/split-at-a-zero.
        size_t read = splitter.width ? strnlen(piece.bytes, piece.size) : piece.size;
        bool is_number = converts && fixed_parse(piece.bytes, read, &number);
        vm_table_set_int(vm, pieces, i,
                         is_number ? value_of_number(number)
                                   : vm_string(vm, piece.bytes, piece.size));
    }
    return give(args, value_of_table(pieces));
}
