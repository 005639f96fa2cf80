// Runs a debugger's code on threads of its own, so that the cart's stay as they are, and takes back
// what it did by copying the console.
#include "base/message.h"
#include "core/console/inspect/describe.h"
#include "core/machine/host_calls.h"
#include "core/vm/call.h"
#include "core/vm/compile.h"
#include "core/vm/coroutine.h"
#include "core/vm/heap.h"
#include "core/vm/stack.h"
#include "core/vm/translate.h"

#include <lfunc.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES = 190 }; // a function can have 200 locals
enum { NO_LINE = -1 };

typedef struct {
    fc8_console *copy;
    size_t size;
} Backup;

typedef struct {
    fc8_console *console;
    Buffer source;
    Variables visible;
    const Variable *named[MOST_NAMES]; // the chunk's locals after _ENV, or in its place
    LClosure *function;
    lua_State *carrier; // resumes the code, and so gets its outcome
    TValue result;
} Evaluation;

static bool back_up(const fc8_console *console, Backup *backup, fc8_message *why)
{
    const uint8_t *snapshot = fc8_snapshot(console, &backup->size);
    backup->size += (size_t)(snapshot - (const uint8_t *)console);
    backup->copy = inspect_has_vm(console) ? malloc(backup->size) : NULL;
    if (backup->copy)
        memcpy(backup->copy, console, backup->size);
    else if (inspect_has_vm(console))
        message_no_memory(why);
    else
        message_fail(why, "the cart's code has not begun to run");
    return backup->copy != NULL;
}

static void roll_back(fc8_console *console, const Backup *backup)
{
    ARENA_ALLOW(console, backup->size);
    memcpy(console, backup->copy, backup->size);
}

// The collector stays off, even in stat(0): the cart may have stopped in mid-instruction.
static void isolate(fc8_console *console, bool may_print)
{
    Unsaved *unsaved = &console->unsaved;
    unsaved->host =
        (fc8_host){.user = unsaved->host.user, .print = may_print ? unsaved->host.print : NULL};
    unsaved->pins = (PinsLink){0};
    unsaved->prompt = (PromptLink){0};
    unsaved->is_profiling = false;

    Vm *vm = &console->machine.vm;
    vm->heap.collect_at = INT32_MAX;
    meter_begin_slice(&vm->meter, FC8_EVALUATION_CYCLES);
    vm->meter.strain = METER_STRAIN_LIMIT / 2;
    vm->nesting_room = 0;
}

static void end_isolation(fc8_console *console, const fc8_console *before)
{
    Vm *vm = &console->machine.vm;
    const Vm *old = &before->machine.vm;
    console->unsaved = before->unsaved;
    vm->refunds = old->refunds;
    vm->heap.collect_at = old->heap.collect_at;
    vm->meter = old->meter;
    vm->thread = old->thread;
    vm->sampled = old->sampled;
    vm->nesting_room = 0;
    vm->stop = old->stop;
    vm->error = old->error;
    vm->error_prefix = old->error_prefix;
}

// Declares those of the visible locals that the code might name, after _ENV.
static void choose_names(Evaluation *evaluation, const char **names)
{
    const Variables *visible = &evaluation->visible;
    int count = 0;
    names[count++] = "_ENV";
    for (size_t index = visible->count; index-- > 0;) {
        const Variable *variable = &visible->at[index];
        if (variable->kind != VARIABLE_LOCAL)
            continue;
        const char *name = value_text(variable->key);
        if (strcmp(name, "_ENV") == 0) {
            evaluation->named[0] = variable;
        } else if (count < MOST_NAMES && strstr((const char *)evaluation->source.bytes, name)) {
            evaluation->named[count] = variable;
            names[count++] = name;
        }
    }
    names[count] = NULL;
}

// A local that no closure shares is copied in, and copied out afterwards.
static LClosure *bind_to_variables(Vm *vm, const Evaluation *evaluation, Proto *proto)
{
    LClosure *closure = &luaF_newLclosure(vm->thread, proto->sizeupvalues)->l;
    closure->p = proto;
    for (int index = 0; index < proto->sizeupvalues; index++) {
        const Variable *variable = evaluation->named[proto->upvalues[index].idx];
        closure->upvals[index] = variable ? variable->upvalue : NULL;
        if (!closure->upvals[index]) {
            closure->upvals[index] = luaF_newupval(vm->thread);
            *closure->upvals[index]->v = variable ? variable->value : value_of_table(vm->globals);
        }
    }
    return closure;
}

static void copy_out(const Evaluation *evaluation)
{
    const LClosure *closure = evaluation->function;
    for (int index = 0; index < closure->nupvalues; index++) {
        const Variable *variable = evaluation->named[closure->p->upvalues[index].idx];
        if (variable && variable->slot && !variable->upvalue)
            *variable->slot = *closure->upvals[index]->v;
    }
}

static lua_State *new_thread(Vm *vm, lua_State *resumer)
{
    TValue value = coroutine_new(vm, value_nil());
    lua_State *thread = thvalue(&value);
    thread->status = THREAD_ACTIVE;
    thread->resumer = resumer;
    thread->top = thread->stack + 1;
    return vm->thread = thread;
}

// What tells them from the cart's functions, and from those that were typed at the prompt.
static void mark_functions(Proto *function)
{
    function->lastlinedefined = NO_LINE;
    for (int index = 0; index < function->sizep; index++)
        mark_functions(function->p[index]);
}

static void compile(Vm *vm, void *context)
{
    Evaluation *evaluation = context;
    evaluation->carrier = new_thread(vm, NULL);
    lua_State *thread = new_thread(vm, evaluation->carrier);

    const char *names[MOST_NAMES + 1];
    choose_names(evaluation, names);
    const ChunkScope scope = {.locals = names, .exports = (const char *const[]){NULL}};
    Closure *chunk =
        compile_parse(vm, (const char *)evaluation->source.bytes, evaluation->source.size, &scope);
    translate_passing(vm, chunk->l.p);
    mark_functions(chunk->l.p);
    evaluation->function = bind_to_variables(vm, evaluation, chunk->l.p->p[0]);

    stack_reserve(thread, thread->top, 1 + (int)evaluation->visible.count);
    *thread->top++ = value_of_object(evaluation->function);
    for (size_t index = 0; index < evaluation->visible.count; index++)
        if (evaluation->visible.at[index].kind == VARIABLE_VARARG)
            *thread->top++ = evaluation->visible.at[index].value;
    call_begin(vm, thread->stack + 1, LUA_MULTRET, FRAME_FOR_BUILTIN);
}

static bool fail_as_thrown(const Vm *vm, fc8_message *why)
{
    if (!value_is_string(vm->error))
        return message_no_memory(why);
    if (why)
        host_text_copy(why->text, sizeof why->text, value_text(vm->error) + vm->error_prefix,
                       value_text_size(vm->error) - (size_t)vm->error_prefix);
    return false;
}

// `opening` is what makes the code a function's body.
static bool prepare(Evaluation *evaluation, int call, const char *opening, const char *code,
                    fc8_message *why)
{
    Buffer *source = &evaluation->source;
    buffer_append_format(source, "local _=function(...) %s\n%s\nend", opening, code);
    if (!buffer_finish(source, why))
        return false;
    source->size = fc8_text_from_utf8((char *)source->bytes, (char *)source->bytes, source->size);
    evaluation->visible = inspect_visible(evaluation->console, call);
    Vm *vm = &evaluation->console->machine.vm;
    if (vm_protect(vm, compile, evaluation))
        return true;
    // The function around the code is not the user's to close.
    static const char unclosed[] = "(to close 'function' at line 1) ";
    const char *rest = value_is_string(vm->error) ? strstr(value_text(vm->error), unclosed) : NULL;
    if (rest)
        vm->error_prefix = (int)(rest + strlen(unclosed) - value_text(vm->error));
    fc8_message thrown;
    fail_as_thrown(vm, &thrown);
    return message_fail(why, "%s%s", rest ? "syntax error " : "", thrown.text);
}

static bool run(Evaluation *evaluation, fc8_message *why)
{
    Vm *vm = &evaluation->console->machine.vm;
    const lua_State *thread = vm->thread;
    VmStop stop = vm_run(vm);
    const TValue *outcome = evaluation->carrier->stack + 1;
    bool has_returned = stop == VM_RETURNED && value_is_true(*outcome);
    if (!has_returned && (stop == VM_SPENT || meter_rest(&vm->meter) <= 0))
        return message_fail(why, "it ran for too long, and was cut off");
    if (stop == VM_FAILED || (stop == VM_RETURNED && !has_returned))
        return fail_as_thrown(vm, why);
    if (!has_returned || thread->status != THREAD_DEAD)
        return message_fail(why, "code that is run from here cannot wait, yield or end the cart");
    evaluation->result = evaluation->carrier->top > outcome + 1 ? outcome[1] : value_nil();
    copy_out(evaluation);
    return true;
}

static void evaluation_free(Evaluation *evaluation)
{
    buffer_free(&evaluation->source);
    variables_free(&evaluation->visible);
}

// On success the console is as the code left it, and otherwise as it was.
static bool evaluate(fc8_console *console, const Backup *backup, const fc8_change_request *request,
                     bool is_kept, TValue *result, fc8_message *why)
{
    Evaluation evaluation = {.console = console};
    isolate(console, is_kept);
    bool is_done = prepare(&evaluation, request->call, "return", request->code, why);
    if (!is_done && is_kept && !request->name) {
        evaluation_free(&evaluation);
        evaluation = (Evaluation){.console = console};
        roll_back(console, backup);
        isolate(console, is_kept);
        is_done = prepare(&evaluation, request->call, "", request->code, why);
    }
    is_done = is_done && run(&evaluation, why);
    *result = evaluation.result;
    evaluation_free(&evaluation);
    if (is_done)
        end_isolation(console, backup->copy);
    else
        roll_back(console, backup);
    return is_done;
}

bool fc8_evaluate(fc8_console *console, int call, const char *expression, fc8_value *value,
                  fc8_message *why)
{
    Backup backup = {0};
    TValue result;
    const fc8_change_request request = {.call = call, .code = expression};
    bool is_done =
        back_up(console, &backup, why) && evaluate(console, &backup, &request, false, &result, why);
    if (is_done) {
        describe_value(console, result, value);
        roll_back(console, &backup);
    }
    free(backup.copy);
    return is_done;
}

size_t fc8_variables_after(fc8_console *console, int call, const char *expression, fc8_scope scope,
                           size_t first, fc8_variable *variables, size_t room)
{
    Backup backup = {0};
    TValue result;
    size_t count = 0;
    const fc8_change_request request = {.call = call, .code = expression};
    if (back_up(console, &backup, NULL) &&
        evaluate(console, &backup, &request, false, &result, NULL)) {
        count = fc8_variables(console, scope, first, variables, room);
        roll_back(console, &backup);
    }
    free(backup.copy);
    return count;
}

static bool assign(fc8_console *console, const fc8_change_request *request, TValue value,
                   fc8_message *why)
{
    Variable variable;
    if (!inspect_find(console, request->scope, request->name, &variable))
        return message_fail(why, "there is no %s here", request->name);
    if (variable.slot)
        *variable.slot = value;
    else if (variable.kind == VARIABLE_LOCAL)
        return message_fail(why, "no code can read %s any more", request->name);
    else if (value_is_table(value) || value_is_nil(value))
        vm_set_metatable(&console->machine.vm, variable.table,
                         value_is_nil(value) ? NULL : value_table(value));
    else
        return message_fail(why, "a metatable is a table or nil");
    return true;
}

static void collect(Vm *vm, void *context)
{
    (void)context;
    lua_State *thread = vm->thread;
    ptrdiff_t top = thread->top - thread->stack;
    TValue error = vm->error; // the cart may have stopped as it was thrown
    Meter meter = vm->meter;
    if (thread->top < thread->ci->top)
        thread->top = thread->ci->top;
    *thread->top++ = error;
    heap_collect(vm);
    thread->top = thread->stack + top;
    vm->error = error;
    vm->meter = meter;
}

// A function that is not the cart's has no lines, and no save state could hold it, even as garbage.
static bool drop_code(Vm *vm, fc8_message *why)
{
    if (!vm_protect(vm, collect, NULL))
        return message_no_memory(why);
    for (const GCObject *object = G(vm->thread)->allgc; object; object = object->gch.next)
        if (object->gch.tt == LUA_TPROTO && object->p.lastlinedefined == NO_LINE)
            return message_fail(why, "a function cannot be kept unless it is in the cart");
    return true;
}

bool fc8_change(fc8_console *console, const fc8_change_request *request, fc8_value *value,
                fc8_message *why)
{
    Backup backup = {0};
    TValue result;
    bool has_run =
        back_up(console, &backup, why) && evaluate(console, &backup, request, true, &result, why);
    bool is_done = has_run && (!request->name || assign(console, request, result, why));
    if (is_done)
        describe_value(console, result, value);
    is_done = is_done && drop_code(&console->machine.vm, why);
    if (has_run && !is_done)
        roll_back(console, &backup);
    free(backup.copy);
    return is_done;
}
