#include "core/vm/decode.h"

#include "core/vm/globals.h"
#include "core/vm/lookup.h"

#include <limits.h>
#include <lopcodes.h>

static TValue constant_of(const DecodeContext *context, int operand)
{
    return ISK(operand) ? context->proto->k[INDEXK(operand)] : value_nil();
}

// A field is a constant key that can only be in a table's nodes, and is found by its bits.
static bool is_field(TValue key)
{
    return ttisshrstring(&key) || (value_is_number(key) && lookup_array_index(key) > INT16_MAX);
}

static bool is_global(const DecodeContext *context, const Op *op, int table)
{
    return (op->opcode == OP_GETTABUP || op->opcode == OP_SETTABUP) && table == context->globals &&
           is_field(op->constant);
}

// Until an Op is decoded, `takes_last` says only that it could.
static bool is_in_last(const Op *op, int operand)
{
    return op->takes_last && operand == op[-1].a;
}

// For a kind that finds this register in `last`.
static OpKind with_operand(Op *op, OpKind kind, int operand)
{
    op->b = (uint8_t)operand;
    op->reads_b = true;
    return kind;
}

// The constant that the Op before has loaded into the register, or nil.
static TValue loaded_constant(const Op *op, int operand)
{
    return is_in_last(op, operand) && op[-1].opcode == OP_LOADK ? op[-1].constant : value_nil();
}

static void set_key(const DecodeContext *context, Op *op, int table, TValue key)
{
    op->constant = key;
    if (is_global(context, op, table))
        op->global = globals_unbound();
    else if (ttisshrstring(&key))
        op->field = tsvalue(&key)->hash;
}

// Past a function's first 256 constants, the name of a global is first loaded where its value goes.
static OpKind decode_get_upvalue(const DecodeContext *context, Op *op, int table, int key)
{
    set_key(context, op, table,
            key == op->a ? loaded_constant(op, key) : constant_of(context, key));
    if (is_global(context, op, table))
        return DO_CHECK_GLOBAL;
    if (ISK(key))
        return is_field(op->constant) ? DO_GET_UP_FIELD : DO_GET_UP_ITEM;
    op->c = (uint8_t)table;
    return with_operand(op, DO_GET_UP_INDEX, key);
}

static OpKind decode_get(const DecodeContext *context, Op *op, int table, int key)
{
    set_key(context, op, table, constant_of(context, key));
    if (is_field(op->constant))
        return with_operand(op, op->opcode == OP_SELF ? DO_SELF : DO_GET_FIELD, table);
    if (op->opcode == OP_SELF)
        return DO_SLOW;
    if (!is_in_last(op, key))
        return with_operand(op, ISK(key) ? DO_GET_ITEM : DO_GET_INDEX, table);
    op->c = (uint8_t)table;
    return with_operand(op, DO_GET_AT, key);
}

// The value is in b, and the key in c.
static OpKind decode_set(const DecodeContext *context, Op *op, int key, int value)
{
    set_key(context, op, op->a, constant_of(context, key));
    op->b = (uint8_t)value;
    op->c = (uint8_t)key;
    OpKind kind = is_field(op->constant) ? DO_SET_FIELD : ISK(key) ? DO_SET_ITEM : DO_SET_INDEX;
    if (is_global(context, op, op->a))
        kind = DO_SET_GLOBAL;
    else if (op->opcode == OP_SETTABUP && kind == DO_SET_ITEM)
        return DO_SLOW;
    else if (op->opcode == OP_SETTABUP)
        kind = kind == DO_SET_FIELD ? DO_SET_UP_FIELD : DO_SET_UP_INDEX;
    return ISK(value) ? kind + 1 : with_operand(op, kind, value);
}

// The left register goes in c and the right one in b, which is the likelier to be in `last`.
static OpKind with_operands(Op *op, OpKind kind, int left, int right)
{
    op->c = (uint8_t)left;
    return with_operand(op, kind, right);
}

// The kind for `x OP number`, where `kind` is that for two registers.
static OpKind kind_with_constant(Op *op, OpKind kind, Fixed number)
{
    if (kind == DO_SUB) {
        op->constant = value_of_number(fixed_sub(0, number));
        return DO_ADD_K;
    }
    if (kind == DO_MOD && number > 0 && (number & (number - 1)) == 0) {
        op->constant = value_of_number(number - 1);
        return DO_BAND_K;
    }
    if ((kind == DO_DIV || kind == DO_IDIV) && number > 0 && number % FIXED_ONE == 0) {
        op->divisor = fixed_divisor((uint32_t)number >> FIXED_SHIFT);
        return kind == DO_DIV ? DO_DIV_WHOLE : DO_IDIV_WHOLE;
    }
    return kind == DO_POW && number == fixed_of_int(2) ? DO_SQUARE : kind + 1;
}

static OpKind decode_arithmetic(const DecodeContext *context, Op *op, int b, int c)
{
    static const OpKind kinds[] = {DO_ADD, DO_SUB,  DO_MUL,  DO_DIV,  DO_MOD,
                                   DO_POW, DO_IDIV, DO_BAND, DO_BOR,  DO_BXOR,
                                   DO_SHL, DO_SHR,  DO_LSHR, DO_ROTL, DO_ROTR};
    OpKind kind = kinds[op->opcode - OP_ADD];
    if (!ISK(b) && !ISK(c))
        return (kind == DO_ADD || kind == DO_MUL) && is_in_last(op, b)
                   ? with_operands(op, kind, c, b)
                   : with_operands(op, kind, b, c);
    op->constant = constant_of(context, ISK(b) ? b : c);
    if ((ISK(b) && ISK(c)) || !value_is_number(op->constant))
        return DO_SLOW;
    if (ISK(c))
        return with_operand(op, kind_with_constant(op, kind, value_number(op->constant)), b);
    return with_operand(op, kind + (kind == DO_ADD || kind == DO_SUB || kind == DO_MUL ? 1 : 2), c);
}

static OpKind decode_comparison(const DecodeContext *context, Op *op, int b, int c)
{
    int relation = op->opcode;
    int jumps_if = op->a;
    if (ISK(b) || is_in_last(op, c)) {
        int first = c;
        c = b;
        b = first;
        if (relation != OP_EQ) { // x < y is not y <= x
            relation = relation == OP_LT ? OP_LE : OP_LT;
            jumps_if = !jumps_if;
        }
    }
    op->c = (uint8_t)c;
    op->constant = constant_of(context, c);
    if (ISK(b) || (ISK(c) && (relation == OP_EQ ? ttislngstring(&op->constant)
                                                : !value_is_number(op->constant))))
        return DO_SLOW;
    OpKind first = ISK(c) ? DO_UNLESS_EQ_K : DO_UNLESS_EQ;
    return with_operand(op, first + 4 * (relation - OP_EQ) + jumps_if, b);
}

static OpKind decode_test(const DecodeContext *context, Op *op, const Instruction *at)
{
    op->target = op + 2 + GETARG_sBx(at[1]);
    if (op->opcode == OP_TESTSET)
        return with_operand(op, DO_SET_UNLESS + op->c, op->b);
    if (GETARG_A(at[1]))
        return DO_SLOW; // its jump closes upvalues
    if (op->opcode == OP_TEST)
        return with_operand(op, DO_UNLESS + op->c, op->a);
    return decode_comparison(context, op, GETARG_B(*at), GETARG_C(*at));
}

// b counts the arguments.
static OpKind decode_call(Op *op, OpKind kind, int arguments, int wanted)
{
    op->b = arguments == LUA_MULTRET ? OP_TO_TOP : (uint8_t)arguments;
    op->results.wanted = wanted;
    op->results.enough = wanted == LUA_MULTRET ? INT_MAX : wanted;
    return kind;
}

static OpKind decode_jump(Op *op, OpKind kind, Instruction instruction)
{
    op->target = op + 1 + GETARG_sBx(instruction);
    return kind;
}

// The FOR_PREPARE before its target has the step, if that is a constant.
static OpKind decode_loop(Op *op, Instruction instruction)
{
    TValue step = op[GETARG_sBx(instruction)].constant;
    op->constant = step;
    bool goes_up = value_is_number(step) && value_number(step) > 0;
    return decode_jump(op, goes_up ? DO_FOR_UP : DO_FOR_LOOP, instruction);
}

static OpKind decode_control(const DecodeContext *context, Op *op, Instruction instruction)
{
    switch (op->opcode) {
    case OP_JMP:
        op->a--;
        return decode_jump(op, GETARG_A(instruction) ? DO_JUMP_CLOSE : DO_JUMP, instruction);
    case OP_CALL:
        return decode_call(op, DO_FIRST_CALL, op->b - 1, op->c - 1);
    case OP_TAILCALL:
        return decode_call(op, DO_FIRST_CALL, op->b - 1, LUA_MULTRET);
    case OP_RETURN:
        return context->has_captures ? DO_RETURN_CLOSE
               : op->b == 1          ? DO_RETURN_NONE
               : op->b == 2          ? with_operand(op, DO_RETURN_ONE, op->a)
                                     : DO_RETURN_LIST;
    case OP_FORPREP:
        op->constant = loaded_constant(op, op->a + 2);
        return decode_jump(op, DO_FOR_PREPARE, instruction);
    case OP_FORLOOP:
        return decode_loop(op, instruction);
    case OP_TFORCALL:
        op->a += 3;
        return decode_call(op, DO_ITERATE, 2, op->c);
    case OP_TFORLOOP:
        return decode_jump(op, DO_ITERATE_LOOP, instruction);
    default:
        return DO_SLOW;
    }
}

static OpKind decode_instruction(const DecodeContext *context, const Instruction *at, Op *op)
{
    const Proto *proto = context->proto;
    OpCode opcode = op->opcode;
    int b = GETARG_B(*at);
    int c = GETARG_C(*at);
    switch (opcode) {
    case OP_MOVE:
        return with_operand(op, DO_MOVE, b);
    case OP_LOADK:
        op->constant = proto->k[GETARG_Bx(*at)];
        return DO_LOAD;
    case OP_LOADKX:
        op->constant = proto->k[GETARG_Ax(at[1])];
        return DO_LOAD_AND_SKIP;
    case OP_LOADBOOL:
        op->constant = value_of_bool(b);
        return c ? DO_LOAD_AND_SKIP : DO_LOAD;
    case OP_LOADNIL:
        op->b++;
        return b ? DO_LOAD_NILS : DO_LOAD;
    case OP_GETUPVAL:
        return DO_GET_UPVALUE;
    case OP_SETUPVAL:
        op->c = (uint8_t)b;
        return with_operand(op, DO_SET_UPVALUE, op->a);
    case OP_GETTABUP:
        return decode_get_upvalue(context, op, b, c);
    case OP_GETTABLE:
    case OP_SELF:
        return decode_get(context, op, b, c);
    case OP_SETTABUP:
    case OP_SETTABLE:
        return decode_set(context, op, b, c);
    case OP_NEWTABLE:
        op->sizes.array = luaO_fb2int(b);
        op->sizes.hash = luaO_fb2int(c);
        return DO_NEW_TABLE;
    case OP_SETLIST:
        op->number = (c - 1) * LFIELDS_PER_FLUSH;
        return b && c ? DO_SET_LIST : DO_SLOW;
    case OP_CLOSURE:
        op->number = GETARG_Bx(*at);
        return DO_CLOSURE;
    case OP_UNM:
        op->constant = value_of_int(-1);
        return with_operand(op, DO_MUL_K, b);
    case OP_NOT:
        return with_operand(op, DO_NOT, b);
    case OP_LEN:
        return with_operand(op, DO_LENGTH, b);
    case OP_CONCAT:
        return DO_CONCAT;
    case OP_VARARG:
        return b ? DO_SLOW : DO_VARARG;
    default:
        if (opcode >= OP_ADD && opcode <= OP_ROTR)
            return decode_arithmetic(context, op, b, c);
        if (opcode >= OP_BNOT && opcode < OP_UNM)
            return with_operand(op, DO_BNOT + (opcode - OP_BNOT), b);
        return testTMode(opcode) ? decode_test(context, op, at) : decode_control(context, op, *at);
    }
}

// Whether every way on from the instruction leaves its register A in `last`.
static bool leaves_result(Instruction instruction)
{
    switch (GET_OPCODE(instruction)) {
    case OP_CALL:
        return GETARG_C(instruction) == 2;
    case OP_LOADNIL:
    case OP_LOADKX:
    case OP_TESTSET:
    case OP_TAILCALL:
    case OP_VARARG:
        return false;
    default:
        return testAMode(GET_OPCODE(instruction)) && getOpMode(GET_OPCODE(instruction)) != iAsBx;
    }
}

// The index that the instruction may go to other than the next, or 0. A test's jump is apart.
static int landing(Instruction instruction, int index)
{
    if (getOpMode(GET_OPCODE(instruction)) == iAsBx)
        return index + 1 + GETARG_sBx(instruction);
    return GET_OPCODE(instruction) == OP_LOADBOOL && GETARG_C(instruction) ? index + 2 : 0;
}

void decode(const DecodeContext *context, Op *ops)
{
    const Instruction *code = context->proto->code;
    int count = context->proto->sizecode;
    for (int index = 0; index < count; index++)
        ops[index] = (Op){.opcode = GET_OPCODE(code[index]),
                          .a = (uint8_t)GETARG_A(code[index]),
                          .b = (uint8_t)GETARG_B(code[index]),
                          .c = (uint8_t)GETARG_C(code[index]),
                          .takes_last = index > 0 && leaves_result(code[index - 1]),
                          .is_first = index == 0};
    for (int index = 0; index < count; index++)
        ops[landing(code[index], index)].takes_last = false;

    for (Op *op = ops; op < ops + count; op++) {
        op->kind = (uint8_t)decode_instruction(context, &code[op - ops], op);
        op->takes_last = op->kind == DO_FIRST_CALL ? op->b && is_in_last(op, op->a + op->b)
                                                   : op->reads_b && is_in_last(op, op->b);
        op->reads_b &= !op->takes_last;
    }
}
