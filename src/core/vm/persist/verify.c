#include "core/vm/persist/verify.h"

#include "core/vm/call.h"
#include "core/vm/coroutine.h"
#include "core/vm/instruction.h"

#include <ldebug.h>
#include <lopcodes.h>
#include <string.h>

// No two nodes lead to the same one, none leads round, and free ones stand alone.
static bool has_sound_chains(Vm *vm, const Table *table)
{
    int nodes = sizenode(table);
    char *is_led_to = memset(vm_scratch(vm, (size_t)nodes), 0, (size_t)nodes);
    for (const Node *node = table->node; node < table->node + nodes; node++) {
        const Node *next = gnext(node);
        if (next && (is_led_to[next - table->node]++ || ttisnil(gkey(node)) || ttisnil(gkey(next))))
            return false;
    }
    int reached = 0;
    for (int head = 0; head < nodes; head++)
        for (const Node *node = &table->node[head]; node && !is_led_to[head]; node = gnext(node))
            reached++;
    return reached == nodes;
}

static bool is_live_key(const Node *node)
{
    return !ttisnil(gkey(node)) && !ttisdeadkey(gkey(node));
}

static bool verify_table(Vm *vm, const Table *table)
{
    if (!has_sound_chains(vm, table))
        return false;
    for (const Node *node = table->node; node < table->node + sizenode(table); node++) {
        if (!is_live_key(node)) {
            if (!value_is_nil(node->i_val))
                return false;
            continue;
        }
        const Node *chain = luaH_mainposition(table, gkey(node));
        if (is_live_key(chain) && luaH_mainposition(table, gkey(chain)) != chain)
            return false;
        while (chain && chain != node)
            chain = gnext(chain);
        if (!chain)
            return false;
    }
    return true;
}

static int position_of(const CallInfo *frame)
{
    return (int)(frame->u.l.savedpc - getproto(frame->func)->ops);
}

// For a frame that stands between two instructions.
static bool can_go_on(const CallInfo *frame, const TValue *top)
{
    if (!isLua(frame))
        return top > frame->func;
    Instruction next = getproto(frame->func)->code[position_of(frame)];
    const TValue *first = frame->u.l.base + GETARG_A(next) + (GET_OPCODE(next) != OP_RETURN);
    return GET_OPCODE(next) != OP_EXTRAARG &&
           (instruction_takes_top(frame) ? top >= first : top == frame->top);
}

static bool takes_metamethod(OpCode op)
{
    return op == OP_GETTABUP || op == OP_GETTABLE || op == OP_SETTABUP || op == OP_SETTABLE ||
           (op >= OP_SELF && op <= OP_LEN && op != OP_NOT) || (op >= OP_EQ && op <= OP_LE);
}

// Whether the instruction that `caller` is in the middle of could have made the frame.
static bool is_called_by_instruction(const CallInfo *frame, const CallInfo *caller)
{
    if (position_of(caller) == 0 || frame->callstatus & FRAME_FOR_BUILTIN)
        return false;
    Instruction call = getproto(caller->func)->code[position_of(caller) - 1];
    OpCode op = GET_OPCODE(call);
    ptrdiff_t slot = frame->func - caller->u.l.base;
    if (!(frame->callstatus & FRAME_FOR_METAMETHOD))
        return (op == OP_CALL || op == OP_TAILCALL || op == OP_TFORCALL) &&
               slot == GETARG_A(call) + (op == OP_TFORCALL ? 3 : 0) &&
               frame->nresults == instruction_wanted_results(caller);
    return frame->nresults == 1 &&
           (op == OP_CONCAT ? slot >= GETARG_B(call) + 2 && slot <= GETARG_C(call) + 1
                            : takes_metamethod(op) && frame->func == caller->top);
}

static bool verify_frame(const lua_State *thread, const CallInfo *frame)
{
    const CallInfo *caller = frame->previous;
    int kinds = frame->callstatus & FRAME_RETURN_KINDS;
    if (frame->top <= frame->func)
        return false;
    if (isLua(frame)) {
        const Proto *function = getproto(frame->func);
        ptrdiff_t skipped = frame->u.l.base - frame->func - 1;
        if (function->is_vararg ? skipped < function->numparams : skipped != 0)
            return false;
    }
    if (kinds & FRAME_INTERRUPT)
        return kinds == FRAME_INTERRUPT && frame->nresults == 0 && frame->func >= caller->top &&
               frame->func - thread->stack >= frame->extra &&
               can_go_on(caller, thread->stack + frame->extra);
    if (isLua(caller))
        return is_called_by_instruction(frame, caller);
    return kinds == FRAME_FOR_BUILTIN && frame->nresults <= 1 && frame->func > caller->func;
}

// The compiler closes a variable on leaving its scope only if some function captures it.
static bool is_captured_local(const Proto *function, int slot, int position)
{
    const LocVar *local = function->locvars;
    const LocVar *end = local + function->sizelocvars;
    for (int active = 0; local < end; local++)
        if (local->startpc <= position && position < local->endpc && active++ == slot)
            break;
    for (int at = local < end ? local->startpc - 1 : 0; local < end && at < local->endpc; at++) {
        if (at < 0 || GET_OPCODE(function->code[at]) != OP_CLOSURE)
            continue;
        const Proto *inner = function->p[GETARG_Bx(function->code[at])];
        for (int index = 0; index < inner->sizeupvalues; index++)
            if (inner->upvalues[index].instack && inner->upvalues[index].idx == slot)
                return true;
    }
    return false;
}

static bool verify_open_upvalues(const lua_State *thread)
{
    const CallInfo *frame = thread->ci;
    bool is_between = thread->status != THREAD_DEAD;
    for (const GCObject *open = thread->openupval; open; open = open->gch.next) {
        for (; frame->previous && open->uv.v <= frame->func; frame = frame->previous)
            is_between = frame->callstatus & FRAME_INTERRUPT;
        if (!isLua(frame) ||
            !is_captured_local(getproto(frame->func), (int)(open->uv.v - frame->u.l.base),
                               position_of(frame) - !is_between))
            return false;
    }
    return true;
}

static bool verify_thread(const lua_State *thread)
{
    for (const CallInfo *frame = thread->ci; frame->previous; frame = frame->previous)
        if (!verify_frame(thread, frame))
            return false;
    if (!verify_open_upvalues(thread) || thread->top <= thread->ci->func)
        return false;
    bool has_frames = thread->ci->previous;
    switch (thread->status) {
    case THREAD_FRESH:
        return !has_frames && thread->top == thread->stack + 2;
    case THREAD_YIELDED:
        return has_frames && !isLua(thread->ci);
    case THREAD_ACTIVE:
        return can_go_on(thread->ci, thread->top) &&
               (!isLua(thread->ci) || thread->top <= thread->stack_last + SPARE_SLOTS);
    default:
        return true;
    }
}

bool verify_object(Vm *vm, GCObject *object)
{
    if (object->gch.tt == LUA_TTABLE)
        return verify_table(vm, &object->h);
    return object->gch.tt != LUA_TTHREAD || verify_thread(&object->th);
}

// The collector finds a running coroutine in the first slot of its resumer's top frame.
bool verify_resumers(lua_State *running)
{
    int depth = 0;
    const lua_State *thread = running;
    for (; thread->resumer; thread = thread->resumer) {
        const lua_State *resumer = thread->resumer;
        const CallInfo *frame = resumer->ci;
        if (++depth > COROUTINE_MAX_DEPTH || thread->status != THREAD_ACTIVE || isLua(frame) ||
            resumer->top < frame->func + 2 || frame->func[1].bits != value_of_object(thread).bits)
            return false;
    }
    return thread == G(running)->mainthread && thread->status == THREAD_ACTIVE;
}
