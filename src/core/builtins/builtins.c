#include "core/builtins/builtins.h"

#include "core/machine/machine.h"
#include "core/machine/main_loop.h"
#include "fc8/functions.h"

#include <string.h>

const Builtin api_builtins[API_FUNCTIONS] = {
#define API(name, function, cycles, parameters, help) {#name, function, cycles},
#include "core/builtins/api_table.h"
#undef API
};

const fc8_function *fc8_function_at(size_t index)
{
    static const fc8_function functions[API_FUNCTIONS] = {
#define API(name, function, cycles, parameters, help) {#name, parameters, help},
#include "core/builtins/api_table.h"
#undef API
    };
    return index < API_FUNCTIONS ? &functions[index] : NULL;
}

// The glyphs from 128 on are globals: the buttons' numbers, and fill patterns.
enum { FIRST_GLYPH = 128 };
static const uint32_t glyph_values[] = {
    0x00008000, 0x5a5a8000, 0x511f8000, 0x00030000, 0x7d7d8000, 0xb81d8000, 0xf99f8000,
    0x51bf8000, 0xb5bf8000, 0x999f8000, 0xb11f8000, 0x00000000, 0xa0e08000, 0x9b3f8000,
    0x00040000, 0xb1bf8000, 0xf5ff8000, 0x00010000, 0xb15f8000, 0x1b1f8000, 0x00020000,
    0xf5bf8000, 0x7adf8000, 0x00050000, 0x0f0f8000, 0x55558000,
};

void builtins_install(Vm *vm)
{
    enum { GLOBAL_NODES = 256 };
    luaH_resize(vm->thread, vm->globals, 0, GLOBAL_NODES);
    for (const Builtin *builtin = api_builtins; builtin < api_builtins + API_FUNCTIONS; builtin++)
        vm_set_global(vm, builtin->name, value_of_builtin(builtin));
    for (size_t glyph = 0; glyph < sizeof glyph_values / sizeof *glyph_values; glyph++)
        vm_set_global(vm, (char[]){(char)(FIRST_GLYPH + glyph), 0},
                      value_of_number((Fixed)glyph_values[glyph]));
    vm_set_global(vm, "_pausemenu", value_of_table(vm_table(vm, 0, 0)));
}

bool builtins_is_initial_global(const char *name, TValue value)
{
    size_t glyph = (size_t)(uint8_t)name[0] - FIRST_GLYPH;
    if (glyph < sizeof glyph_values / sizeof *glyph_values && !name[1])
        return value.bits == value_of_number((Fixed)glyph_values[glyph]).bits;
    if (ttislcf(&value))
        return strcmp(value_builtin(value)->name, name) == 0 || strcmp(name, "_mainloop") == 0;
    return strcmp(name, "_pausemenu") == 0 || strcmp(name, "_end_of_program") == 0;
}

void builtins_set_shortcuts(Vm *vm)
{
    vm->shortcuts = (Shortcuts){.next = value_of_builtin(&api_builtins[API_next]),
                                .inext = value_of_builtin(&api_builtins[API_inext]),
                                .foreach_fetch = value_of_builtin(builtins_find("foreach:fetch")),
                                .time = &vm->machine->scheduler.time};
#define SET_INLINED(name, builtin, ...)                                                            \
    vm->shortcuts.inlined[INLINED_##name] = value_of_builtin(&api_builtins[API_##builtin]);
    EACH_INLINED(SET_INLINED)
}

const Builtin *builtins_find(const char *name)
{
    enum { LISTS = 8 };
    static const Builtin *const lists[LISTS] = {coroutine_continuations, flip_continuations,
                                                iterator_continuations,  main_loop_continuations,
                                                menu_continuations,      print_continuations,
                                                run_continuations,       walk_continuations};
    for (const Builtin *builtin = api_builtins; builtin < api_builtins + API_FUNCTIONS; builtin++)
        if (strcmp(builtin->name, name) == 0)
            return builtin;
    for (int list = 0; list < LISTS; list++)
        for (const Builtin *builtin = lists[list]; builtin->name; builtin++)
            if (strcmp(builtin->name, name) == 0)
                return builtin;
    return NULL;
}
