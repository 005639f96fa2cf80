// The builtins that the interpreter runs in line, when all of their arguments are numbers. A call
// becomes one of these if that is what it calls the first time.
#ifndef FC8_CORE_VM_INLINED_H
#define FC8_CORE_VM_INLINED_H

// A name, the builtin, the count of arguments, how it is charged, and its result. The last argument
// is z, and those before it are y and x. op_inlined.h has the terms.
// clang-format off
#define EACH_INLINED(X) \
    X(FLR,      flr,   1, REFUND, fixed_floor(z)) \
    X(CEIL,     ceil,  1, REFUND, fixed_ceiling(z)) \
    X(BAND,     band,  2, REFUND, y & z) \
    X(BOR,      bor,   2, REFUND, y | z) \
    X(BXOR,     bxor,  2, REFUND, y ^ z) \
    X(SHL,      shl,   2, REFUND, fixed_shl(y, z)) \
    X(SHR,      shr,   2, REFUND, fixed_shr(y, z)) \
    X(ABS,      abs,   1, FREE,   fixed_abs(z)) \
    X(SGN,      sgn,   1, FREE,   fixed_sign(z)) \
    X(MIN,      min,   2, FREE,   fixed_min(y, z)) \
    X(MAX,      max,   2, FREE,   fixed_max(y, z)) \
    X(MID,      mid,   3, FREE,   fixed_mid(x, y, z)) \
    X(SIN,      sin,   1, FREE,   fixed_sin(z)) \
    X(COS,      cos,   1, FREE,   fixed_cos(z)) \
    X(ATAN2,    atan2, 2, FREE,   fixed_atan2(y, z)) \
    X(SQRT,     sqrt,  1, ROOT,   fixed_sqrt(z)) \
    X(RND,      rnd,   1, RANDOM, random_below(vm->ram, z)) \
    X(RND_UNIT, rnd,   0, RANDOM, random_below(vm->ram, FIXED_ONE)) \
    X(T,        t,     0, FREE,   vm_seconds(vm)) \
    X(TIME,     time,  0, FREE,   vm_seconds(vm)) \
    X(PEEK,     peek,  1, PEEK,   fixed_of_int(ram_peek(vm->ram, address_of(z)))) \
    X(PGET,     pget,  2, FREE,   inlined_pget(vm->ram, y, z)) \
    X(PSET,     pset,  3, FREE,   inlined_pset(vm->ram, x, y, z)) \
    X(SGET,     sget,  2, FREE,   inlined_sget(vm->ram, y, z)) \
    X(MGET,     mget,  2, FREE,   inlined_mget(vm->ram, y, z))
// clang-format on

#define INLINED_NAME(name, ...) INLINED_##name,
enum { EACH_INLINED(INLINED_NAME) INLINED_BUILTINS };

#endif
