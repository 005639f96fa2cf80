#include "core/vm/decode.h"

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

static void set_key(const DecodeContext *context, Op *op, int table, int key)
{
    op->constant = constant_of(context, key);
    op->c = (uint8_t)key;
    if (is_global(context, op, table))
        op->global = lookup_no_node();
    else if (ttisshrstring(&op->constant))
        op->field = tsvalue(&op->constant)->hash;
}

static OpKind decode_get(const DecodeContext *context, Op *op, int table, int key)
{
    set_key(context, op, table, key);
    if (is_global(context, op, table))
        return DO_GET_GLOBAL;
    if (op->opcode == OP_SELF)
        return is_field(op->constant) ? DO_SELF : DO_SLOW;
    OpKind field = op->opcode == OP_GETTABUP ? DO_GET_UP_FIELD : DO_GET_FIELD;
    return field + (is_field(op->constant) ? 0 : ISK(key) ? 2 : 1);
}

// The value is in b, and the key in c.
static OpKind decode_set(const DecodeContext *context, Op *op, int key, int value)
{
    set_key(context, op, op->a, key);
    op->b = (uint8_t)value;
    int form = ISK(value) ? 1 : 0;
    if (is_global(context, op, op->a))
        return DO_SET_GLOBAL + form;
    if (op->opcode == OP_SETTABUP)
        return is_field(op->constant) ? DO_SET_UP_FIELD + form
               : ISK(key)             ? DO_SLOW
                                      : DO_SET_UP_INDEX + form;
    return (is_field(op->constant) ? DO_SET_FIELD : ISK(key) ? DO_SET_ITEM : DO_SET_INDEX) + form;
}

// The register is in b whichever side it is on. x-k runs as x+(-k), which has more pairs.
static OpKind decode_arithmetic(const DecodeContext *context, Op *op, int b, int c)
{
    static const OpKind kinds[] = {DO_ADD, DO_SUB,  DO_MUL,  DO_DIV,  DO_MOD,
                                   DO_POW, DO_IDIV, DO_BAND, DO_BOR,  DO_BXOR,
                                   DO_SHL, DO_SHR,  DO_LSHR, DO_ROTL, DO_ROTR};
    OpKind kind = kinds[op->opcode - OP_ADD];
    if (!ISK(b) && !ISK(c))
        return kind;
    op->constant = constant_of(context, ISK(b) ? b : c);
    op->b = (uint8_t)(ISK(b) ? c : b);
    if ((ISK(b) && ISK(c)) || !value_is_number(op->constant))
        return DO_SLOW;
    if (ISK(b))
        return kind == DO_ADD || kind == DO_SUB || kind == DO_MUL ? kind + 1 : kind + 2;
    Fixed number = value_number(op->constant);
    if (kind == DO_SUB) {
        op->constant = value_of_number(fixed_sub(0, number));
        return DO_ADD_K;
    }
    if ((kind == DO_DIV || kind == DO_IDIV) && number > 0 && number % FIXED_ONE == 0) {
        op->divisor = fixed_divisor((uint32_t)number >> FIXED_SHIFT);
        return kind == DO_DIV ? DO_DIV_WHOLE : DO_IDIV_WHOLE;
    }
    return kind + 1;
}

static OpKind decode_comparison(const DecodeContext *context, Op *op, int b, int c)
{
    int relation = op->opcode;
    int jumps_if = op->a;
    if (!ISK(b) && !ISK(c))
        return DO_UNLESS_EQ + 4 * (relation - OP_EQ) + jumps_if;
    op->constant = constant_of(context, ISK(b) ? b : c);
    op->b = (uint8_t)(ISK(b) ? c : b);
    if ((ISK(b) && ISK(c)) ||
        (relation == OP_EQ ? ttislngstring(&op->constant) : !value_is_number(op->constant)))
        return DO_SLOW;
    if (ISK(b) && relation != OP_EQ) { // k < x is not x <= k
        relation = relation == OP_LT ? OP_LE : OP_LT;
        jumps_if = !jumps_if;
    }
    return DO_UNLESS_EQ_K + 4 * (relation - OP_EQ) + jumps_if;
}

static OpKind decode_test(const DecodeContext *context, Op *op, const Instruction *at)
{
    op->target = op + 2 + GETARG_sBx(at[1]);
    if (op->opcode == OP_TESTSET)
        return DO_SET_UNLESS + op->c;
    if (GETARG_A(at[1]))
        return DO_SLOW; // its jump closes upvalues
    if (op->opcode == OP_TEST)
        return DO_UNLESS + op->c;
    return decode_comparison(context, op, GETARG_B(*at), GETARG_C(*at));
}

// b counts the arguments.
static OpKind decode_call(Op *op, OpKind kind, int arguments, int wanted)
{
    op->b = (uint8_t)arguments;
    op->results.wanted = wanted;
    op->results.enough = wanted == LUA_MULTRET ? INT_MAX : wanted;
    return arguments == LUA_MULTRET ? kind + 1 : kind;
}

static OpKind decode_jump(Op *op, OpKind kind, Instruction instruction)
{
    op->target = op + 1 + GETARG_sBx(instruction);
    return kind;
}

static OpKind decode_control(const DecodeContext *context, Op *op, Instruction instruction)
{
    switch (op->opcode) {
    case OP_JMP:
        op->a--;
        return decode_jump(op, GETARG_A(instruction) ? DO_JUMP_CLOSE : DO_JUMP, instruction);
    case OP_CALL:
        return decode_call(op, DO_CALL, op->b - 1, op->c - 1);
    case OP_TAILCALL:
        return decode_call(op, DO_TAIL_CALL, op->b - 1, LUA_MULTRET);
    case OP_RETURN:
        return context->has_captures ? DO_RETURN_CLOSE
               : op->b == 1          ? DO_RETURN_NONE
               : op->b == 2          ? DO_RETURN_ONE
                                     : DO_RETURN_LIST;
    case OP_FORPREP:
        return decode_jump(op, DO_FOR_PREPARE, instruction);
    case OP_FORLOOP:
        return decode_jump(op, DO_FOR_LOOP, instruction);
    case OP_TFORCALL:
        op->a += 3;
        return decode_call(op, DO_ITERATE, 2, op->c);
    case OP_TFORLOOP:
        return decode_jump(op, DO_ITERATE_LOOP, instruction);
    default:
        return DO_SLOW;
    }
}

OpKind decode(const DecodeContext *context, int index, Op *op)
{
    const Proto *proto = context->proto;
    const Instruction *at = &proto->code[index];
    OpCode opcode = GET_OPCODE(*at);
    int b = GETARG_B(*at);
    int c = GETARG_C(*at);
    *op = (Op){.opcode = opcode, .a = (uint8_t)GETARG_A(*at), .b = (uint8_t)b, .c = (uint8_t)c};
    switch (opcode) {
    case OP_MOVE:
        return DO_MOVE;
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
        return DO_SET_UPVALUE;
    case OP_GETTABUP:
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
        return DO_MUL_K;
    case OP_NOT:
        return DO_NOT;
    case OP_LEN:
        return DO_LENGTH;
    case OP_CONCAT:
        return DO_CONCAT;
    case OP_VARARG:
        return b ? DO_SLOW : DO_VARARG;
    default:
        if (opcode >= OP_ADD && opcode <= OP_ROTR)
            return decode_arithmetic(context, op, b, c);
        if (opcode >= OP_BNOT && opcode < OP_UNM)
            return DO_BNOT + (opcode - OP_BNOT);
        return testTMode(opcode) ? decode_test(context, op, at) : decode_control(context, op, *at);
    }
}
