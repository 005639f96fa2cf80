#include "core/vm/globals.h"

#include "core/vm/handlers.h"

#include <ltable.h>

void globals_bind(Vm *vm, Op *op, TValue *value)
{
    if (op->global == globals_unbound())
        vm->bound_ops[vm->bound_count++] = op;
    op->global = value;
    if (op->kind == DO_CHECK_GLOBAL && !vm->globals->metatable)
        handlers_change_kind(op, DO_GET_GLOBAL);
}

__attribute__((noinline)) void globals_unbind_all(Vm *vm)
{
    while (vm->bound_count > 0) {
        Op *op = vm->bound_ops[--vm->bound_count];
        op->global = globals_unbound();
        if (op->kind == DO_GET_GLOBAL)
            handlers_change_kind(op, DO_CHECK_GLOBAL);
    }
}

void luaH_beforenewkeys(lua_State *L, Table *t)
{
    globals_before_change(vm_of(L), t);
}
