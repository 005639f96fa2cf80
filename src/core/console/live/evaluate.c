#include "core/console/live/evaluate.h"

#include "core/vm/arithmetic.h"
#include "core/vm/concat.h"

#include <string.h>

typedef struct {
    Reload *reload;
    const Version *version;
    const Statement *statement;
    Assignment *assignments;
    uint32_t first_serial; // of the tables that it makes
    TValue registers[MAXSTACK];
    int top; // after a call that gives all of its results
} Evaluation;

static bool is_of_old_code(const Evaluation *evaluation)
{
    return evaluation->version == &evaluation->reload->old;
}

static _Noreturn void give_up(const Evaluation *evaluation)
{
    if (is_of_old_code(evaluation))
        reload_refuse(evaluation->reload, FC8_LIVE_NEEDS_RESTART, 0,
                      "top-level code that has already run was changed");
    reload_refuse(evaluation->reload, FC8_LIVE_NEEDS_RESTART, evaluation->statement->line,
                  "this top-level code runs only at the start");
}

static void require(const Evaluation *evaluation, bool condition)
{
    if (!condition)
        give_up(evaluation);
}

static UpVal *cell_of(const Evaluation *evaluation, int slot)
{
    int local = local_in_register(evaluation->version->chunk, slot, evaluation->statement->end_pc);
    UpVal *cell = is_of_old_code(evaluation) ? top_local_old_cell(evaluation->reload, local)
                                             : top_local_new_cell(evaluation->reload, local);
    if (!cell)
        give_up(evaluation);
    return cell;
}

static void add_assignment(Evaluation *evaluation, Assignment assignment)
{
    assignment.next = evaluation->assignments;
    evaluation->assignments = reload_allocate(evaluation->reload, 1, sizeof assignment);
    *evaluation->assignments = assignment;
}

static TValue operand(const Evaluation *evaluation, int field)
{
    if (ISK(field))
        return evaluation->version->chunk->k[INDEXK(field)];
    return field < evaluation->statement->locals_before ? *cell_of(evaluation, field)->v
                                                        : evaluation->registers[field];
}

static void set_register(Evaluation *evaluation, int slot, TValue value)
{
    if (slot < evaluation->statement->locals_before)
        add_assignment(evaluation, (Assignment){.cell = cell_of(evaluation, slot), .value = value});
    else
        evaluation->registers[slot] = value;
}

static TValue get_field(const Evaluation *evaluation, TValue table, TValue key)
{
    require(evaluation, value_is_table(table));
    TValue value = table_get(value_table(table), key);
    require(evaluation, !value_is_nil(value) || !value_table(table)->metatable);
    return value;
}

static void set_field(Evaluation *evaluation, TValue table, TValue key, TValue value)
{
    Vm *vm = evaluation->reload->vm;
    require(evaluation, value_is_table(table) && !value_is_nil(key));
    if (value_table(table)->serial >= evaluation->first_serial) {
        vm_table_set(vm, value_table(table), key, value);
        return;
    }
    require(evaluation, value_is_nil(vm_metafield(vm, table, "__newindex")));
    add_assignment(evaluation,
                   (Assignment){.table = value_table(table), .key = key, .value = value});
}

static TValue calculate(const Evaluation *evaluation, OpCode op, TValue a, TValue b)
{
    require(evaluation, values_are_numbers(a, b));
    return value_of_number(vm_arithmetic(op, value_number(a), value_number(b)));
}

static TValue concatenate(const Evaluation *evaluation, int first, int last)
{
    for (int slot = first; slot <= last; slot++)
        require(evaluation, concat_accepts(evaluation->registers[slot]));
    return concat_values(evaluation->reload->vm, evaluation->registers + first, last - first + 1);
}

static TValue make_function(const Evaluation *evaluation, int number)
{
    Proto *proto = evaluation->version->chunk->p[number];
    const char *missing = NULL;
    TValue function = is_of_old_code(evaluation)
                          ? value_of_object(proto)
                          : closure_for_new_code(evaluation->reload, proto, NULL, &missing);
    require(evaluation, !missing);
    return function;
}

// Carts keep much of their data in strings, to save tokens.
static void call_split(Evaluation *evaluation, int slot, int end, int wanted)
{
    TValue *call = evaluation->registers + slot;
    require(evaluation, ttislcf(call) && strcmp(value_builtin(*call)->name, "split") == 0);
    int count = value_builtin(*call)->call(evaluation->reload->vm->machine,
                                           args_of(call + 1, end - slot - 1));
    values_clear(call + count, wanted - count);
    evaluation->top = slot + count;
}

static void set_list(Evaluation *evaluation, int slot, int end, int batch)
{
    require(evaluation, batch > 0);
    for (int item = 1; slot + item < end; item++)
        vm_table_set_int(evaluation->reload->vm, value_table(evaluation->registers[slot]),
                         (batch - 1) * LFIELDS_PER_FLUSH + item,
                         evaluation->registers[slot + item]);
}

static TValue environment(const Evaluation *evaluation)
{
    return *evaluation->reload->old.closure->l.upvals[0]->v;
}

static TValue result_of(const Evaluation *evaluation, Instruction instruction)
{
    OpCode op = GET_OPCODE(instruction);
    int b = GETARG_B(instruction);
    int c = GETARG_C(instruction);
    switch (op) {
    case OP_MOVE:
        return operand(evaluation, b);
    case OP_LOADK:
        return evaluation->version->chunk->k[GETARG_Bx(instruction)];
    case OP_LOADBOOL:
        return value_of_bool(b);
    case OP_GETUPVAL:
        return environment(evaluation);
    case OP_GETTABUP:
        return get_field(evaluation, environment(evaluation), operand(evaluation, c));
    case OP_GETTABLE:
        return get_field(evaluation, operand(evaluation, b), operand(evaluation, c));
    case OP_NEWTABLE:
        return value_of_table(vm_table(evaluation->reload->vm, luaO_fb2int(b), luaO_fb2int(c)));
    case OP_CLOSURE:
        return make_function(evaluation, GETARG_Bx(instruction));
    case OP_CONCAT:
        return concatenate(evaluation, b, c);
    case OP_UNM:
        return calculate(evaluation, OP_SUB, value_of_int(0), operand(evaluation, b));
    default:
        require(evaluation, op >= OP_ADD && op <= OP_ROTR);
        return calculate(evaluation, op, operand(evaluation, b), operand(evaluation, c));
    }
}

static void evaluate(Evaluation *evaluation, Instruction instruction)
{
    int a = GETARG_A(instruction);
    int b = GETARG_B(instruction);
    int c = GETARG_C(instruction);
    switch (GET_OPCODE(instruction)) {
    case OP_LOADNIL:
        for (int slot = a; slot <= a + b; slot++)
            set_register(evaluation, slot, value_nil());
        break;
    case OP_SETTABUP:
        set_field(evaluation, environment(evaluation), operand(evaluation, b),
                  operand(evaluation, c));
        break;
    case OP_SETTABLE:
        set_field(evaluation, operand(evaluation, a), operand(evaluation, b),
                  operand(evaluation, c));
        break;
    case OP_SETLIST:
        set_list(evaluation, a, b ? a + b + 1 : evaluation->top, c);
        break;
    case OP_CALL:
        call_split(evaluation, a, b ? a + b : evaluation->top, c - 1);
        break;
    default:
        set_register(evaluation, a, result_of(evaluation, instruction));
    }
}

Assignment *evaluate_definition(Reload *reload, const Version *version, const Statement *statement,
                                Assignment *list)
{
    Evaluation evaluation = {.reload = reload,
                             .version = version,
                             .statement = statement,
                             .assignments = list,
                             .first_serial = reload_next_serial(reload)};
    for (int pc = statement->first_pc; pc < statement->end_pc; pc++)
        evaluate(&evaluation, version->chunk->code[pc]);
    for (int slot = statement->locals_before; slot < statement->locals_after; slot++)
        add_assignment(&evaluation, (Assignment){.cell = cell_of(&evaluation, slot),
                                                 .value = evaluation.registers[slot]});
    return evaluation.assignments;
}
