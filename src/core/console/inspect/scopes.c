#include "core/console/inspect/scopes.h"

#include "core/builtins/builtins.h"
#include "core/console/inspect/describe.h"
#include "core/machine/chunk_locals.h"
#include "core/vm/call.h"

#include <ldebug.h>
#include <lopcodes.h>
#include <stdlib.h>
#include <string.h>

void variables_free(Variables *variables)
{
    buffer_free(&variables->buffer);
}

static void append(Variables *list, Variable variable)
{
    list->count += buffer_append(&list->buffer, &variable, sizeof variable);
    list->at = (Variable *)list->buffer.bytes;
}

// It hides an earlier one of its name. The compiler's own have names such as "(for index)".
static void declare(Variables *list, const TString *name, TValue value, TValue *slot,
                    UpVal *upvalue)
{
    Variable local = {VARIABLE_LOCAL, value_of_object(name), value, slot, NULL, upvalue};
    for (size_t index = 0; index < list->count; index++) {
        if (value_equals(list->at[index].key, local.key)) {
            list->at[index] = local;
            return;
        }
    }
    if (*getstr(name) != '(')
        append(list, local);
}

static void declare_in_frame(Variables *list, const TString *name, Call call, int place)
{
    TValue *slot = call.frame->u.l.base + place;
    GCObject *open = call.thread->openupval;
    while (open && open->uv.v != slot)
        open = open->gch.next;
    declare(list, name, *slot, slot, open ? &open->uv : NULL);
}

static bool is_active(const LocVar *local, int pc)
{
    return local->startpc <= pc && pc < local->endpc;
}

static void add_locals(Variables *list, Call call)
{
    if (!call.frame)
        return;
    const Proto *function = getproto(call.frame->func);
    for (int index = 0, place = 0; index < function->sizelocvars; index++)
        if (is_active(&function->locvars[index], call.pc))
            declare_in_frame(list, function->locvars[index].varname, call, place++);
    TValue *slot = call.frame->func + 1 + function->numparams;
    for (int number = 1; slot < call.frame->u.l.base; slot++, number++)
        append(list, (Variable){.kind = VARIABLE_VARARG,
                                .key = value_of_int(number),
                                .value = *slot,
                                .slot = slot});
}

static void add_upvalues(Variables *list, const LClosure *closure)
{
    for (int index = 0; index < closure->p->sizeupvalues; index++)
        declare(list, closure->p->upvalues[index].name, *closure->upvals[index]->v,
                closure->upvals[index]->v, closure->upvals[index]);
}

// Where the main chunk makes the function, or the one around it. The chunk's end, for NULL.
static int place_in_chunk(const Proto *chunk, const Proto *function)
{
    int place = chunk->sizecode - 1;
    for (int pc = 0; function && pc < chunk->sizecode; pc++)
        if (GET_OPCODE(chunk->code[pc]) == OP_CLOSURE &&
            chunk->p[GETARG_Bx(chunk->code[pc])]->index <= function->index)
            place = pc;
    return place;
}

typedef struct {
    const LocVar *local;
    bool is_captured;
    UpVal *upvalue;
} TopLevelLocal;

// Once the chunk has returned, a captured local can be reached only through a closure.
static void find_captures(const Vm *vm, TopLevelLocal *locals, int count)
{
    const Proto *chunk = vm->functions[0];
    int *made_at = calloc((size_t)vm->function_count, sizeof *made_at); // plus one
    for (int pc = 0; made_at && pc < chunk->sizecode; pc++) {
        if (GET_OPCODE(chunk->code[pc]) != OP_CLOSURE)
            continue;
        const Proto *function = chunk->p[GETARG_Bx(chunk->code[pc])];
        made_at[function->index] = pc + 1;
        for (int index = 0; index < function->sizeupvalues; index++) {
            Upvaldesc from = function->upvalues[index];
            if (from.instack && from.idx < count && pc + 1 >= locals[from.idx].local->startpc)
                locals[from.idx].is_captured = true;
        }
    }
    for (GCObject *object = G(vm->thread)->allgc; made_at && object; object = object->gch.next) {
        const Proto *function = object->gch.tt == LUA_TLCL ? object->cl.l.p : chunk;
        if ((unsigned)function->index >= (unsigned)vm->function_count ||
            vm->functions[function->index] != function)
            continue; // garbage from a debugger's code
        for (int index = 0; made_at[function->index] && index < function->sizeupvalues; index++) {
            Upvaldesc from = function->upvalues[index];
            if (from.instack && from.idx < count &&
                made_at[function->index] >= locals[from.idx].local->startpc)
                locals[from.idx].upvalue = object->cl.l.upvals[index];
        }
    }
    free(made_at);
}

static bool is_in_main_loop(const Vm *vm)
{
    const lua_State *thread = G(vm->thread)->mainthread;
    const CallInfo *outermost = thread->base_ci.next;
    return thread->ci != &thread->base_ci && !isLua(outermost) &&
           strncmp(call_builtin_of(*outermost->func)->name, "loop:", strlen("loop:")) == 0 &&
           chunk_locals_are_kept(vm);
}

static void add_top_level(Variables *list, const fc8_console *console, Call call)
{
    const Vm *vm = &console->machine.vm;
    const Proto *chunk = vm->functions[0];
    const Proto *function = call.frame ? getproto(call.frame->func) : NULL;
    if (function == chunk)
        return;
    Call running = inspect_chunk_call(console);
    int place = place_in_chunk(chunk, function) + 1;
    if (running.frame && running.pc < place)
        place = running.pc;

    TopLevelLocal locals[MAXSTACK];
    int count = 0;
    for (const LocVar *local = chunk->locvars; local < chunk->locvars + chunk->sizelocvars; local++)
        if (local->endpc == chunk->sizecode && local->startpc <= place)
            locals[count++] = (TopLevelLocal){.local = local};
    if (!running.frame)
        find_captures(vm, locals, count);

    for (int index = 0; index < count; index++) {
        const TString *name = locals[index].local->varname;
        UpVal *upvalue = locals[index].upvalue;
        if (running.frame)
            declare_in_frame(list, name, running, index);
        else if (upvalue)
            declare(list, name, *upvalue->v, upvalue->v, upvalue);
        else if (!locals[index].is_captured && is_in_main_loop(vm))
            declare(list, name, chunk_locals_get(vm, chunk, index), NULL, NULL);
    }
}

static int rank_of(TValue key)
{
    return value_is_number(key) ? 0 : value_is_string(key) ? 1 : value_is_bool(key) ? 2 : 3;
}

static int compare_keys(const void *first, const void *second)
{
    TValue a = ((const Variable *)first)->key, b = ((const Variable *)second)->key;
    if (rank_of(a) != rank_of(b))
        return rank_of(a) - rank_of(b);
    if (value_is_string(a)) {
        size_t a_size = value_text_size(a), b_size = value_text_size(b);
        return memcmp(value_text(a), value_text(b), (a_size < b_size ? a_size : b_size) + 1);
    }
    bool has_identity = rank_of(a) == 3;
    int64_t x = has_identity ? (int64_t)value_identity(a) : value_number(a);
    int64_t y = has_identity ? (int64_t)value_identity(b) : value_number(b);
    return (x > y) - (x < y);
}

static void add_field(Variables *list, Table *table, TValue key, TValue *slot)
{
    append(list, (Variable){VARIABLE_FIELD, key, *slot, slot, table, NULL});
}

static void add_fields(Variables *list, Table *table)
{
    int length = describe_length(table);
    for (int index = 1; index <= length; index++)
        add_field(list, table, value_of_int(index), (TValue *)luaH_getint(table, index));
    size_t sorted = list->count;
    for (int index = length; index < (int)table->sizekeyed; index++)
        if (!value_is_nil(table->array[index]))
            add_field(list, table, value_of_int(index + 1), &table->array[index]);
    for (Node *node = table->node; node <= table->node + table->nodemask; node++) {
        TValue key = node->i_key.tvk;
        bool is_in_sequence = value_is_number(key) && value_number(key) % FIXED_ONE == 0 &&
                              value_number(key) > 0 && value_number(key) <= fixed_of_int(length);
        if (!value_is_nil(node->i_val) && !is_in_sequence)
            add_field(list, table, key, &node->i_val);
    }
    if (list->count > sorted)
        qsort(list->at + sorted, list->count - sorted, sizeof *list->at, compare_keys);
}

// The API's functions are also locals of the main chunk, and _ENV is nearly always the globals.
static bool is_given(const Vm *vm, const Variable *variable)
{
    if (!value_is_string(variable->key))
        return false;
    const char *name = value_text(variable->key);
    if (strcmp(name, "_ENV") == 0)
        return variable->value.bits == value_of_table(vm->globals).bits;
    return builtins_is_initial_global(name, variable->value);
}

static void keep_given(Variables *list, const Vm *vm, bool keeps_given)
{
    size_t kept = 0;
    for (size_t index = 0; index < list->count; index++)
        if (is_given(vm, &list->at[index]) == keeps_given)
            list->at[kept++] = list->at[index];
    list->count = kept;
}

Variables inspect_members(const fc8_console *console, TValue value)
{
    Variables list = {0};
    if (value_is_table(value)) {
        Table *table = value_table(value);
        add_fields(&list, table);
        if (table->metatable)
            append(&list, (Variable){.kind = VARIABLE_METATABLE,
                                     .key = value_nil(),
                                     .value = value_of_table(table->metatable),
                                     .table = table});
        return list;
    }
    if (ttisLclosure(&value))
        add_upvalues(&list, clLvalue(&value));
    else if (ttisthread(&value))
        add_locals(&list, inspect_innermost_call(console, thvalue(&value)));
    keep_given(&list, &console->machine.vm, false);
    return list;
}

TValue inspect_object(const fc8_console *console, uint32_t id)
{
    const Vm *vm = &console->machine.vm;
    GCObject *object = inspect_has_vm(console) ? G(vm->thread)->allgc : NULL;
    for (; object; object = object->gch.next) {
        int tag = object->gch.tt;
        if ((tag == LUA_TTABLE || tag == LUA_TLCL || tag == LUA_TTHREAD) &&
            value_identity(value_of_object(object)) == id)
            return value_of_object(object);
    }
    return value_nil();
}

Variables inspect_scope(const fc8_console *console, fc8_scope scope)
{
    Variables list = {0};
    if (!inspect_has_vm(console))
        return list;
    if (scope.kind == FC8_SCOPE_MEMBERS)
        return inspect_members(console, inspect_object(console, scope.id));
    Call call = inspect_call(console, scope.call);
    if (scope.kind == FC8_SCOPE_LOCALS)
        add_locals(&list, call);
    else if (scope.kind == FC8_SCOPE_UPVALUES && call.frame)
        add_upvalues(&list, clLvalue(call.frame->func));
    else if (scope.kind == FC8_SCOPE_TOP_LEVEL)
        add_top_level(&list, console, call);
    else if (scope.kind == FC8_SCOPE_GLOBALS || scope.kind == FC8_SCOPE_API)
        add_fields(&list, console->machine.vm.globals);
    keep_given(&list, &console->machine.vm, scope.kind == FC8_SCOPE_API);
    return list;
}

Variables inspect_visible(const fc8_console *console, int call)
{
    Variables list = {0};
    Call at = inspect_call(console, call);
    add_top_level(&list, console, at);
    if (at.frame)
        add_upvalues(&list, clLvalue(at.frame->func));
    add_locals(&list, at);
    return list;
}

bool inspect_find(const fc8_console *console, fc8_scope scope, const char *name, Variable *found)
{
    Variables list = inspect_scope(console, scope);
    bool is_found = false;
    for (size_t index = 0; index < list.count && !is_found; index++) {
        char its_name[FC8_VARIABLE_NAME_SIZE];
        *found = list.at[index];
        describe_name(found, its_name);
        is_found = strcmp(its_name, name) == 0;
    }
    variables_free(&list);
    return is_found;
}

size_t fc8_variables(const fc8_console *console, fc8_scope scope, size_t first,
                     fc8_variable *variables, size_t room)
{
    Variables list = inspect_scope(console, scope);
    for (size_t index = first; index < list.count && index - first < room; index++) {
        describe_name(&list.at[index], variables[index - first].name);
        describe_value(console, list.at[index].value, &variables[index - first].value);
    }
    variables_free(&list);
    return list.count;
}
