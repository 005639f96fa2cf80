#include "core/vm/tracer.h"

#include "core/vm/call.h"
#include "core/vm/handlers.h"

#include <lopcodes.h>

// A Lua frame's `extra` is the furthest line that it has come to since it last jumped back.
enum { NO_LINE_YET = -1 };

static void forget_lines(lua_State *thread)
{
    for (CallInfo *frame = thread->ci; frame; frame = frame->previous)
        if (isLua(frame))
            frame->extra = 0;
}

static void set_handlers(const Proto *proto, bool is_traced)
{
    for (Op *op = proto->ops; op < proto->ops + proto->sizecode; op++) {
        op->is_traced = is_traced;
        handlers_choose(op);
    }
}

static bool is_function_traced(const Proto *proto)
{
    return proto->ops->is_traced;
}

void tracer_set_traced(Vm *vm, bool is_traced)
{
    if (vm->function_count > 0 && is_traced && !is_function_traced(vm->functions[0])) {
        forget_lines(G(vm->thread)->mainthread);
        for (GCObject *object = G(vm->thread)->allgc; object; object = object->gch.next)
            if (object->gch.tt == LUA_TTHREAD)
                forget_lines(&object->th);
    }
    for (int index = 0; index < vm->function_count; index++)
        if (is_function_traced(vm->functions[index]) != is_traced)
            set_handlers(vm->functions[index], is_traced);
}

static void call_hook(Vm *vm, const fc8_point *point)
{
    Tracer *tracer = &vm->tracer;
    Hook *hook = tracer->hook;
    tracer->hook = NULL;
    tracer->is_after = !(point->kinds & FC8_AT_INSTRUCTION);
    if (!hook->call(hook->user, point)) {
        tracer->is_abandoned = true;
        vm->catcher = NULL;
        longjmp(*hook->abandon, 1);
    }
    tracer->is_after = false;
    tracer->hook = hook;
}

static inline void pass_point(Vm *vm, unsigned kinds, int line, int function)
{
    Hook *hook = vm->tracer.hook;
    if (++hook->points == hook->number || kinds & hook->kinds)
        call_hook(vm, &(fc8_point){hook->points, kinds, line, function});
}

void tracer_begin_slice(Vm *vm, Hook *hook)
{
    tracer_set_traced(vm, true);
    vm->tracer.hook = hook;
    vm->tracer.pending |= FC8_AT_EFFECT | FC8_AT_SLICE;
}

void tracer_end_slice(Vm *vm, unsigned kinds)
{
    pass_point(vm, kinds | FC8_AT_EFFECT | FC8_AT_END_OF_SLICE, 0, 0);
    vm->tracer.hook = NULL;
}

void tracer_note_caught_error(Vm *vm)
{
    if (vm->tracer.hook)
        pass_point(vm, FC8_AT_CAUGHT_ERROR, 0, 0);
}

// Lua puts the making of a function at its `end`. The main chunk ends with code of fc8's own.
int tracer_line_of(const Proto *proto, int index)
{
    enum { EPILOGUE_INSTRUCTIONS = 3 };
    Instruction instruction = proto->code[index];
    if (proto->index == 0 && index >= proto->sizecode - EPILOGUE_INSTRUCTIONS)
        return 0;
    if (GET_OPCODE(instruction) == OP_CLOSURE &&
        proto->p[GETARG_Bx(instruction)]->linedefined != proto->lineinfo[index])
        return 0;
    return proto->lineinfo[index];
}

static void follow_frame(Tracer *tracer, CallInfo *frame, const Op *op)
{
    if (frame == tracer->last_frame) {
        if (op <= tracer->last_op)
            frame->extra = 0;
    } else if (op == getproto(frame->func)->ops) {
        frame->extra = NO_LINE_YET;
    } else {
        tracer->pending |= FC8_AT_RESUMED;
    }
    // The next call may get the same frame.
    tracer->last_frame = op->opcode == OP_RETURN || op->opcode == OP_TAILCALL ? NULL : frame;
    tracer->last_op = op;
}

// A `for` takes its turns below its body, with the line of its head.
static unsigned follow_line(CallInfo *frame, const Op *op, int line)
{
    bool is_turn = op->opcode == OP_FORLOOP || op->opcode == OP_TFORCALL;
    if (line == 0 || (is_turn ? line == frame->extra : line <= frame->extra))
        return 0;
    unsigned kinds = FC8_AT_LINE;
    if (frame->extra == NO_LINE_YET)
        kinds |= FC8_AT_ENTRY | (frame->callstatus & FRAME_TAIL ? FC8_AT_TAIL : 0);
    frame->extra = line;
    return kinds;
}

static bool may_write(OpCode opcode)
{
    return opcode == OP_SETTABUP || opcode == OP_SETTABLE || opcode == OP_SETLIST ||
           opcode == OP_CALL || opcode == OP_TAILCALL || opcode == OP_TFORCALL;
}

void tracer_note_instruction(Vm *vm)
{
    Tracer *tracer = &vm->tracer;
    if (!tracer->hook)
        return;
    CallInfo *frame = vm->thread->ci;
    const Proto *proto = getproto(frame->func);
    const Op *op = frame->u.l.savedpc;
    if (!vm_is_carts_function(vm, proto))
        return;
    follow_frame(tracer, frame, op);
    if (op->opcode == OP_TFORLOOP) // whether it runs depends on whether the profiler is on
        return;
    if (tracer->pending & FC8_AT_EFFECT)
        pass_point(vm, FC8_AT_EFFECT, 0, 0);

    int index = (int)(op - proto->ops);
    unsigned kinds = FC8_AT_INSTRUCTION | (tracer->pending & ~(unsigned)FC8_AT_EFFECT) |
                     follow_line(frame, op, tracer_line_of(proto, index)) |
                     (may_write(op->opcode) ? FC8_AT_WRITE : 0);
    // A return may let a builtin go on.
    tracer->pending = kinds & FC8_AT_WRITE || op->opcode == OP_RETURN ? FC8_AT_EFFECT : 0;
    pass_point(vm, kinds, proto->lineinfo[index], proto->index);
}
