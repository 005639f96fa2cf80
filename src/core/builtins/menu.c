// menuitem(), and the running of its callbacks.
#include "core/builtins/menu.h"

#include "core/builtins/builtins.h"
#include "core/builtins/tostr.h"
#include "core/machine/machine.h"
#include "core/vm/call.h"

#include <stdio.h>

// The places of the continuations in menu_continuations.
enum { CALL_BACK, CALLED_BACK, NO_CALLBACK };

enum { CONFIRM_BUTTONS = FC8_O | FC8_X | FC8_PAUSE };

static TValue callback_of(const Vm *vm, int item)
{
    return table_get_int(vm_roots(vm), ROOT_FIRST_MENU_CALLBACK + item);
}

// PICO-8 keeps each item in the global _pausemenu, where it takes memory.
static void publish_item(Vm *vm, int item, TValue label)
{
    TValue items = vm_global(vm, "_pausemenu");
    if (!value_is_table(items))
        return;
    TValue callback = callback_of(vm, item);
    Table *entry = vm_table(vm, 0, 0);
    vm_table_set(vm, entry, vm_c_string(vm, "callback"),
                 value_is_true(callback) ? callback
                                         : value_of_builtin(&menu_continuations[NO_CALLBACK]));
    if (!value_is_nil(label))
        vm_table_set(vm, entry, vm_c_string(vm, "label"), label);
    vm_table_set_int(vm, value_table(items), item + 1, value_of_table(entry));
}

// Inside a callback, no index means the chosen item, which then keeps what is not given anew.
int api_menuitem(Machine *machine, Args args)
{
    vm_enter_as_lua(&machine->vm);
    Vm *vm = &machine->vm;
    bool is_chosen = value_is_nil(arg_value(args, 0));
    int index = (is_chosen ? machine->menu.chosen : arg_int(args, 0) & 0xff) - 1;
    if (index < 0 || index >= FC8_MENU_ITEMS)
        return 0;
    vm_charge(vm, 24);

    MenuItem *item = &machine->menu.items[index];
    char buffer[TOSTR_SIZE];
    Text label = {"", 0};
    item->exists = text_of_string(arg_value(args, 1), buffer, &label);
    snprintf(item->label, sizeof item->label, "%.*s", MENU_LABEL_SIZE - 1, label.bytes);
    if (!is_chosen)
        item->ignored_buttons = (uint8_t)(arg_int(args, 0) >> 8);
    if (!is_chosen || arg_truth(args, 2))
        vm_table_set_int(vm, vm_roots(vm), ROOT_FIRST_MENU_CALLBACK + index, arg_value(args, 2));
    publish_item(vm, index, arg_value(args, 1));
    return 0;
}

static int call_back(Machine *machine, Args args)
{
    args.at[0] = arg_value(args, 0);
    args.at[1] = arg_value(args, 1);
    return vm_call_then(&machine->vm, args, 0, 1, &menu_continuations[CALLED_BACK]);
}

static int called_back(Machine *machine, Args args)
{
    machine->menu.stays_open |= arg_truth(args, 0);
    machine->menu.chosen = 0;
    machine->vm.stop = VM_SUSPENDED;
    return 0;
}

// PICO-8 tells a callback of all three confirming buttons, whichever was pressed. Left and right
// never close the menu.
bool menu_begin_choice(Machine *machine, int item, unsigned buttons)
{
    Vm *vm = &machine->vm;
    MenuItems *menu = &machine->menu;
    buttons &= ~menu->items[item].ignored_buttons;
    menu->stays_open = !(buttons & CONFIRM_BUTTONS);
    if (!menu->items[item].exists || !buttons || !value_is_true(callback_of(vm, item)))
        return false;
    if (buttons & CONFIRM_BUTTONS)
        buttons |= CONFIRM_BUTTONS;
    menu->chosen = item + 1;
    TValue call[] = {callback_of(vm, item), value_of_int((int)buttons)};
    call_interrupt(vm, &menu_continuations[CALL_BACK], call, 2);
    return true;
}

// Callbacks run as soon as they are chosen, so none is ever waiting.
int api_get_menu_item_selected(Machine *machine, Args args)
{
    (void)machine;
    return give_bool(args, false);
}

const Builtin menu_continuations[] = {
    [CALL_BACK] = {"menu:call", call_back, 0},
    [CALLED_BACK] = {"menu:done", called_back, 0},
    [NO_CALLBACK] = {"menu:none", give_nothing, 2},
    {0},
};
