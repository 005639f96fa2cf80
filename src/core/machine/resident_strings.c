#include "core/machine/resident_strings.h"

#include <lstring.h>

// Found by making strings in a cart and watching stat(0). The names of globals, keywords and
// metamethods are alive here as well, and are not listed.
// clang-format off
static const char *const resident[] = {
    "#", "(for control)", "(for generator)", "(for index)", "(for limit)", "(for state)",
    "(for step)", "__coresume", "__extcmd", "__load", "__menuitem", "__print", "__printh",
    "__select", "__stop", "__tostr", "__tostring", "_coresume", "_draw", "_end_of_program",
    "_extcmd", "_f", "_init", "_ipairs", "_load", "_mainloop", "_mid", "_pairs", "_print",
    "_printh", "_select", "_stat", "_stop", "_tostr", "_tostring", "_type", "_update", "_update60",
    "a", "b", "breadcrumb", "c", "callback", "cmd", "di", "go_back", "i", "index", "label", "li",
    "number", "p", "pause", "rand", "res", "ret", "suspended", "table", "val",
};
// clang-format on

void resident_strings_intern(Vm *vm)
{
    for (size_t index = 0; index < sizeof resident / sizeof *resident; index++)
        luaS_fix(luaS_new(vm->thread, resident[index]));
}
