// A live reload, for the files of this folder. It compiles the new code beside the old, and moves
// the heap over to it until nothing refers to the old. So the outcome is a state of the new cart.
//
// No collection runs before the last step, and the arena is dropped afterwards whether it worked or
// not: nothing here needs an anchor, or is freed.
#ifndef FC8_CORE_CONSOLE_LIVE_RELOAD_H
#define FC8_CORE_CONSOLE_LIVE_RELOAD_H

#include "core/vm/builtin.h"
#include "core/vm/function_name.h"
#include "fc8/live.h"

enum { NO_TWIN = -1 }; // a twin is the index of the same thing in the other version

// Of the top level.
typedef struct {
    uint32_t hash; // of its tokens, but for those in functions
    int line;
    int first_pc, end_pc;
    int first_function, end_function; // among the chunk's own
    int locals_before, locals_after;
    int twin;
} Statement;

// A local of some function, by its place in `locvars`; or with no owner, the chunk's own _ENV.
typedef struct {
    const Proto *owner;
    int local;
} UpvalueSource;

typedef struct {
    Proto *proto;
    char name[FUNCTION_NAME_SIZE];
    uint32_t code_hash;
    uint32_t whole_hash; // with the variables that it uses and the functions in it
    UpvalueSource *upvalues;
    int twin;
    const char *missing_variable; // why a closure could not become its twin's
} Function;

// A local of the top level, which outlives the chunk's run.
typedef struct {
    UpVal *cell; // or NULL if it has not been found
    bool has_many_cells;
    int twin;
} TopLocal;

typedef struct {
    Closure *closure;
    Proto *chunk;
    Statement *statements;
    int statement_count;
    Function *functions; // by index
    int function_count;
    TopLocal *locals; // by their place in `locvars`
} Version;

typedef struct {
    Vm *vm;
    Version old, new;
    const CallInfo *chunk_frame; // while the top level runs

    fc8_live_outcome outcome;
    char reason[FC8_MESSAGE_SIZE]; // P8SCII
    int line;                      // of the new code, or 0
} Reload;

// What is made from now on has this serial number or a higher one.
static inline uint32_t reload_next_serial(const Reload *reload)
{
    return G(reload->vm->thread)->serial + 1;
}

// reload.c
void *reload_allocate(Reload *reload, size_t count, size_t size); // as zeroes
__attribute__((format(printf, 4, 5))) _Noreturn void
reload_refuse(Reload *reload, fc8_live_outcome outcome, int line, const char *format, ...);

// versions.c: compiles the code, and lists its statements. Describing lists all else.
Closure *version_compile(Reload *reload, Version *version, const char *code, size_t size);
void version_describe(Reload *reload, Version *version, Closure *chunk);
Function *version_function(const Version *version, const Proto *proto); // NULL for another's

// The place in `locvars` of the local that has the register at that instruction, or -1.
int local_in_register(const Proto *proto, int slot, int pc);

// twins.c
void twins_find(Reload *reload);

// top_locals.c. A cell is NULL where the local's value is gone.
void top_locals_find(Reload *reload);
UpVal *top_local_old_cell(Reload *reload, int local);
UpVal *top_local_new_cell(Reload *reload, int local);
void top_locals_keep(Reload *reload); // those that no function uses, for a later edit

// definitions.c: carries over the statements that were added, edited or removed.
void definitions_update(Reload *reload);

// closures.c. `old` may be NULL. Returns nil, and a variable's name, if that cannot be reached.
TValue closure_for_new_code(Reload *reload, Proto *proto, const LClosure *old,
                            const char **missing);
void closures_replace(Reload *reload);
void closures_refuse_leftovers(Reload *reload); // after a collection

#endif
