#include "core/vm/error.h"

#include "core/vm/concat.h"

#include <ldebug.h>
#include <ldo.h>
#include <stdio.h>
#include <string.h>

_Noreturn void error_rethrow(Vm *vm, int thrown)
{
    longjmp(*vm->catcher, thrown);
}

static _Noreturn void throw(Vm * vm, int thrown, TValue message, int prefix)
{
    vm->error = message;
    vm->error_prefix = prefix;
    error_rethrow(vm, thrown);
}

// Upstream leaves its message on top of the stack.
l_noret luaD_throw(lua_State *L, int errcode)
{
    if (errcode == LUA_ERRMEM)
        throw(vm_of(L), THROWN_FATAL, value_nil(), 0);
    throw(vm_of(L), THROWN_ERROR, *--L->top, 0);
}

int luaD_rawrunprotected(lua_State *L, Pfunc f, void *ud)
{
    f(L, ud); // only lua_newstate() asks, and vm_open() protects that
    return LUA_OK;
}

bool vm_protect(Vm *vm, void (*work)(Vm *vm, void *context), void *context)
{
    jmp_buf catcher;
    jmp_buf *outer = vm->catcher;
    vm->catcher = &catcher;
    if (setjmp(catcher)) {
        vm->catcher = outer;
        return false;
    }
    work(vm, context);
    vm->catcher = outer;
    return true;
}

// `line` is in PICO-8's numbering, or 0 for a message with no position.
static _Noreturn void throw_at(Vm *vm, int line, const char *message)
{
    char position[sizeof ERROR_CHUNK_NAME + 16] = "";
    if (line)
        snprintf(position, sizeof position, ERROR_CHUNK_NAME ":%d: ", line);
    const TValue parts[] = {vm_c_string(vm, position), vm_c_string(vm, message)};
    throw(vm, THROWN_ERROR, concat_charged(vm, parts, 2), (int)strlen(position));
}

_Noreturn void vm_error(Vm *vm, const char *format, ...)
{
    const CallInfo *frame = vm->thread->ci;
    vm->thread->top = frame->top;
    va_list arguments;
    va_start(arguments, format);
    const char *message = luaO_pushvfstring(vm->thread, format, arguments);
    va_end(arguments);
    throw_at(vm, isLua(frame) ? error_frame_line(frame) + ERROR_LINES_BEFORE_CART : 0, message);
}

_Noreturn void vm_inner_argument_error(Vm *vm, const char *inner, const char *complaint)
{
    vm->thread->top = vm->thread->ci->top;
    throw_at(vm, ERROR_LINES_BEFORE_CART,
             luaO_pushfstring(vm->thread, "bad argument #0 to '%s' (%s)", inner, complaint));
}

_Noreturn void vm_argument_error(Vm *vm, Args args, const char *complaint)
{
    CallInfo called = {.func = args.at - 1, .previous = vm->thread->ci};
    const char *name = error_frame_name(vm->thread, &called);
    vm_error(vm, "bad argument #0 to '%s' (%s)", name ? name : "?", complaint);
}

TValue arg_checked(Vm *vm, Args args, int index, int type)
{
    if (index < args.count && ttypenv(&args.at[index]) == type)
        return args.at[index];
    char complaint[64];
    snprintf(complaint, sizeof complaint, "%s expected, got %s", ttypename(type),
             index < args.count ? value_type_name(args.at[index]) : "no value");
    vm_argument_error(vm, args, complaint);
}

_Noreturn void vm_error_plain(Vm *vm, const char *message)
{
    throw(vm, THROWN_ERROR, vm_c_string(vm, message), 0);
}

_Noreturn void vm_fail(Vm *vm, const char *message)
{
    throw(vm, THROWN_FATAL, vm_c_string(vm, message), 0);
}

_Noreturn void vm_halt(Vm *vm)
{
    throw(vm, THROWN_HALT, value_nil(), 0);
}

int error_frame_line(const CallInfo *frame)
{
    const Proto *proto = getproto(frame->func);
    int index = pcRel(frame->u.l.savedpc, proto);
    return proto->lineinfo[index < 0 ? 0 : index];
}

const char *error_frame_name(lua_State *thread, CallInfo *frame)
{
    lua_Debug about = {.i_ci = frame};
    const CallInfo *caller = frame->previous;
    if (isLua(caller) && caller->u.l.savedpc != getproto(caller->func)->ops)
        lua_getinfo(thread, "n", &about);
    return about.name;
}

const CallInfo *error_lua_frame(const lua_State *thread)
{
    const CallInfo *frame = thread->ci;
    while (frame && !isLua(frame))
        frame = frame->previous;
    return frame;
}
