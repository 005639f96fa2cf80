// fc8_evaluate() copies the console twice, which is too slow for a breakpoint in a hot loop. So a
// condition is also compiled in a small Lua state of its own. As long as its instructions only read
// and compare, they are carried out here, on the cart's values and with no change to any.
#include "base/buffer.h"
#include "core/console/inspect/calls.h"
#include "core/vm/arithmetic.h"
#include "core/vm/compile.h"
#include "fc8/debug.h"

#include <stdlib.h>
#include <string.h>

enum { ARENA_SIZE = 64 << 10 };

struct fc8_condition {
    const Proto *function; // NULL if it did not compile
    Vm vm;
    alignas(ARENA_GRAIN) uint8_t arena[ARENA_SIZE];
    char expression[];
};

typedef struct {
    const Vm *vm; // the cart's
    Call call;
    const Proto *function;
    const Instruction *next;
    TValue registers[MAXSTACK];
} Reading;

static void compile(Vm *vm, void *source)
{
    static const char *const none[] = {NULL};
    const Buffer *text = source;
    Closure *chunk = compile_parse(vm, (const char *)text->bytes, text->size,
                                   &(ChunkScope){.locals = none, .exports = none});
    *vm->thread->top++ = value_of_object(chunk);
}

static const Proto *compile_expression(fc8_condition *condition)
{
    static const bool is_profiling = false;
    Vm *vm = &condition->vm;
    Buffer source = {0};
    if (!buffer_append_format(&source, "local _=function() return\n%s\nend", condition->expression))
        return NULL;
    source.size = fc8_text_from_utf8((char *)source.bytes, (char *)source.bytes, source.size);
    arena_open(&vm->arena, condition->arena, ARENA_SIZE);
    bool is_compiled = vm_open(vm, NULL, NULL, &is_profiling) && vm_protect(vm, compile, &source);
    buffer_free(&source);
    return is_compiled ? getproto(vm->thread->top - 1)->p[0] : NULL;
}

fc8_condition *fc8_condition_create(const char *expression)
{
    size_t size = strlen(expression) + 1;
    fc8_condition *condition = calloc(1, sizeof *condition + size);
    if (!condition)
        return NULL;
    memcpy(condition->expression, expression, size);
    condition->function = compile_expression(condition);
    return condition;
}

// The cart's copy of a short string. If it has none, this one rightly equals nothing of the cart's.
static TValue carts_own(const Vm *vm, TValue constant)
{
    if (!ttisshrstring(&constant))
        return constant;
    const stringtable *strings = &G(vm->thread)->strt;
    size_t size = value_text_size(constant);
    const GCObject *object = strings->hash[lmod(tsvalue(&constant)->hash, strings->size)];
    for (; object; object = object->gch.next)
        if (object->ts.tsv.len == size &&
            memcmp(getstr(&object->ts), value_text(constant), size) == 0)
            return value_of_object(object);
    return constant;
}

static TValue operand(const Reading *reading, int field)
{
    return ISK(field) ? carts_own(reading->vm, reading->function->k[INDEXK(field)])
                      : reading->registers[field];
}

// From here on, NULL or false means that it takes the whole interpreter to tell.
static const TValue *field_of(TValue holder, TValue key)
{
    if (!value_is_table(holder) || ttislngstring(&key))
        return NULL;
    const TValue *value = luaH_get(value_table(holder), &key);
    return value_is_nil(*value) && value_table(holder)->metatable ? NULL : value;
}

static const TValue *find_local(Call call, const TString *name)
{
    const LClosure *closure = clLvalue(call.frame->func);
    const Proto *function = closure->p;
    const TValue *found = NULL;
    for (int index = 0; index < function->sizeupvalues; index++)
        if (function->upvalues[index].name == name)
            found = closure->upvals[index]->v;
    const TValue *slot = call.frame->u.l.base;
    for (int index = 0; index < function->sizelocvars; index++) {
        const LocVar *local = &function->locvars[index];
        if (local->startpc <= call.pc && call.pc < local->endpc) {
            found = local->varname == name ? slot : found;
            slot++;
        }
    }
    return found;
}

static bool is_top_level_local(const Vm *vm, const TString *name)
{
    const Proto *chunk = vm->functions[0];
    for (int index = 0; index < chunk->sizelocvars; index++)
        if (chunk->locvars[index].varname == name && chunk->locvars[index].endpc == chunk->sizecode)
            return true;
    return false;
}

static const TValue *variable(const Reading *reading, TValue name)
{
    if (!ttisshrstring(&name))
        return NULL;
    const TValue *local = find_local(reading->call, rawtsvalue(&name));
    if (local || is_top_level_local(reading->vm, rawtsvalue(&name)))
        return local;
    TValue own_name = value_of_object(reading->function->upvalues[0].name);
    own_name = carts_own(reading->vm, own_name);
    const TValue *environment = find_local(reading->call, rawtsvalue(&own_name));
    if (!environment && is_top_level_local(reading->vm, rawtsvalue(&own_name)))
        return NULL;
    return field_of(environment ? *environment : value_of_table(reading->vm->globals), name);
}

static bool take(TValue *target, const TValue *value)
{
    if (value)
        *target = *value;
    return value != NULL;
}

static bool calculate(const Reading *reading, OpCode opcode, TValue *target, TValue b, TValue c)
{
    if (opcode == OP_NOT)
        *target = value_of_bool(!value_is_true(b));
    else if (opcode == OP_LEN && value_is_table(b) && !value_table(b)->metatable)
        *target = value_of_int(table_length(value_table(b)));
    else if (opcode == OP_UNM && value_is_number(b))
        *target = value_of_number(fixed_sub(0, value_number(b)));
    else if (opcode == OP_PEEK && value_is_number(b))
        *target =
            value_of_int(ram_peek(reading->vm->ram, (uint16_t)(value_number(b) >> FIXED_SHIFT)));
    else if (opcode >= OP_ADD && opcode <= OP_ROTR && values_are_numbers(b, c))
        *target = value_of_number(vm_arithmetic(opcode, value_number(b), value_number(c)));
    else
        return false;
    return true;
}

static bool compare(OpCode opcode, TValue b, TValue c, bool *holds)
{
    if (opcode == OP_EQ) {
        *holds = value_equals(b, c);
        return *holds || !value_is_table(b) || !value_is_table(c) || !value_table(b)->metatable;
    }
    if (!values_are_numbers(b, c))
        return false;
    *holds =
        opcode == OP_LT ? value_number(b) < value_number(c) : value_number(b) <= value_number(c);
    return true;
}

static bool carry_out(Reading *reading, Instruction instruction)
{
    OpCode opcode = GET_OPCODE(instruction);
    TValue *a = &reading->registers[GETARG_A(instruction)];
    int b = GETARG_B(instruction);
    int c = GETARG_C(instruction);
    bool holds = false;
    switch (opcode) {
    case OP_LOADK:
        *a = carts_own(reading->vm, reading->function->k[GETARG_Bx(instruction)]);
        return true;
    case OP_LOADBOOL:
        *a = value_of_bool(b);
        reading->next += c != 0;
        return true;
    case OP_LOADNIL:
        values_clear(a, b + 1);
        return true;
    case OP_GETTABUP:
        return ISK(c) && take(a, variable(reading, operand(reading, c)));
    case OP_GETTABLE:
        return take(a, field_of(reading->registers[b], operand(reading, c)));
    case OP_JMP:
        reading->next += GETARG_sBx(instruction);
        return GETARG_sBx(instruction) >= 0;
    case OP_EQ:
    case OP_LT:
    case OP_LE:
        if (!compare(opcode, operand(reading, b), operand(reading, c), &holds))
            return false;
        reading->next += holds != GETARG_A(instruction);
        return true;
    case OP_TEST:
        reading->next += value_is_true(*a) != c;
        return true;
    case OP_TESTSET:
        if (value_is_true(reading->registers[b]) == c)
            *a = reading->registers[b];
        else
            reading->next++;
        return true;
    default:
        return opcode >= OP_ADD && opcode <= OP_LEN &&
               calculate(reading, opcode, a, operand(reading, b),
                         operand(reading, opcode <= OP_ROTR ? c : b));
    }
}

// `_ENV.x` compiles as `x` does, though it is never a local.
static bool read_quickly(const fc8_condition *condition, const fc8_console *console, bool *holds)
{
    Reading reading;
    reading.vm = &console->machine.vm;
    reading.call = inspect_call(console, 0);
    reading.function = condition->function;
    if (!reading.function || !reading.call.frame || strstr(condition->expression, "_ENV"))
        return false;
    for (reading.next = reading.function->code; GET_OPCODE(*reading.next) != OP_RETURN;)
        if (!carry_out(&reading, *reading.next++))
            return false;
    *holds =
        GETARG_B(*reading.next) > 1 && value_is_true(reading.registers[GETARG_A(*reading.next)]);
    return true;
}

unsigned fc8_condition_test(fc8_condition *condition, fc8_console *console, fc8_message *why)
{
    bool holds = false;
    if (read_quickly(condition, console, &holds))
        return holds ? FC8_CONDITION_HOLDS : 0;
    fc8_value value;
    if (!fc8_evaluate(console, 0, condition->expression, &value, why))
        return FC8_CONDITION_WAS_SLOW | FC8_CONDITION_FAILED;
    holds = value.type != FC8_TYPE_NIL && (value.type != FC8_TYPE_BOOLEAN || value.number);
    return FC8_CONDITION_WAS_SLOW | (holds ? FC8_CONDITION_HOLDS : 0);
}
