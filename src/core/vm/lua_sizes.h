// Included by Lua's lmem.h: what each kind of block counts for in a 32-bit PICO-8.
#ifndef FC8_CORE_VM_LUA_SIZES_H
#define FC8_CORE_VM_LUA_SIZES_H

// Slots past the end of every stack, for the results of builtins. They count for nothing.
enum { SPARE_SLOTS = 8 };

// In PICO-8 a call of a builtin asks for 20 free slots, and here it asks for none. With 16 fewer,
// a stack grows at about the same depth. They are counted with the thread.
enum { OMITTED_SLOTS = 16 };

enum {
    CONSOLE_TABLE_SIZE = 32,
    CONSOLE_UPVALUE_SIZE = 32,
    CONSOLE_PROTO_SIZE = 80,
    CONSOLE_THREAD_SIZE = 32 + 8 * (OMITTED_SLOTS - SPARE_SLOTS),
};

struct CallInfo;
struct LX;
struct LocVar;
struct Node;
struct Proto;
struct Table;
struct UpVal;
struct Upvaldesc;
union GCObject;

// clang-format off
#define CONSOLE_SIZE(pointer) _Generic((pointer), \
    struct Table *: CONSOLE_TABLE_SIZE,           \
    struct UpVal *: CONSOLE_UPVALUE_SIZE,         \
    struct Proto *: CONSOLE_PROTO_SIZE,           \
    struct LX *: CONSOLE_THREAD_SIZE,             \
    struct CallInfo *: 40,                        \
    struct Node *: 20,                            \
    struct LocVar *: 12,                          \
    struct Upvaldesc *: 8,                        \
    struct Proto **: 4,                           \
    union GCObject **: 4,                         \
    default: (int)sizeof(*(pointer)))
// clang-format on

#endif
