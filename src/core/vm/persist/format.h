// What saving and loading agree on.
#ifndef FC8_CORE_VM_PERSIST_FORMAT_H
#define FC8_CORE_VM_PERSIST_FORMAT_H

#include "base/stream.h"
#include "core/vm/vm.h"

typedef enum {
    SAVED_NIL,
    SAVED_FALSE,
    SAVED_TRUE,
    SAVED_NUMBER,
    SAVED_OBJECT,
    SAVED_BUILTIN,
    SAVED_DEAD_KEY,
} SavedValue;

typedef enum {
    SHAPE_STRING,
    SHAPE_TABLE,
    SHAPE_CLOSURE,
    SHAPE_WALK,
    SHAPE_THREAD,
    SHAPE_UPVALUE,
    SHAPE_OPEN_UPVALUE,
} Shape;

enum { BUILTIN_NAME_SIZE = 32, MOST_OBJECTS = 1 << 21 };

// Objects by their number in the state.
typedef struct {
    GCObject **at; // from malloc()
    size_t count, room;
    bool failed;
} ObjectList;

void object_list_add(ObjectList *list, void *object);

// Those that compiling makes, and that a state therefore only refers to: the main thread, the
// globals, the main chunk, its upvalue, and each use of a long string as a constant.
void object_list_add_compiled(ObjectList *list, const Vm *vm);

// Of all that decides what a function does and costs, but not of its names or lines.
uint32_t format_function_hash(const Proto *function);

// The meter and the collector's counts.
void format_stream_counters(Vm *vm, Stream *stream);

#endif
