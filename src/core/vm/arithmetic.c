#include "core/vm/arithmetic.h"

Fixed vm_arithmetic(OpCode op, Fixed a, Fixed b)
{
    switch (op) {
    case OP_ADD:
        return fixed_add(a, b);
    case OP_SUB:
        return fixed_sub(a, b);
    case OP_MUL:
        return fixed_mul(a, b);
    case OP_DIV:
        return fixed_div(a, b);
    case OP_MOD:
        return fixed_mod(a, b);
    case OP_POW:
        return fixed_pow(a, b);
    case OP_IDIV:
        return fixed_idiv(a, b);
    case OP_BAND:
        return a & b;
    case OP_BOR:
        return a | b;
    case OP_BXOR:
        return a ^ b;
    case OP_SHL:
        return fixed_shl(a, b);
    case OP_SHR:
        return fixed_shr(a, b);
    case OP_LSHR:
        return fixed_lshr(a, b);
    case OP_ROTL:
        return fixed_rotl(a, b);
    default:
        return fixed_rotr(a, b);
    }
}
