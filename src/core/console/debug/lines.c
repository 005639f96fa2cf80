// The lines at which a cart can be stopped.
#include "core/console/console.h"
#include "core/machine/host_calls.h"
#include "core/vm/function_name.h"

#include <lopcodes.h>
#include <stdlib.h>
#include <string.h>

typedef void Visit(void *user, const fc8_code_line *line);

static void place_in_file(const Program *program, fc8_code_line *line)
{
    line->file = "";
    line->file_line = line->code_line;
    for (size_t index = 0; index < program->origin_count; index++) {
        const Origin *origin = &program->origins[index];
        if (origin->code_line <= line->code_line) {
            line->file = origin->file;
            line->file_line = origin->file_line + line->code_line - origin->code_line;
        }
    }
}

// Marks the instructions that can follow one. Returns where to go on: back, if a jump leads to a
// new one.
static int reach_from(const Proto *proto, int index, bool *is_reached)
{
    Instruction instruction = proto->code[index];
    OpCode opcode = GET_OPCODE(instruction);
    bool skips = opcode == OP_LOADBOOL && GETARG_C(instruction);
    if (opcode != OP_RETURN && opcode != OP_JMP && opcode != OP_FORPREP && !skips)
        is_reached[index + 1] = true;
    int other = getOpMode(opcode) == iAsBx   ? index + 1 + GETARG_sBx(instruction)
                : testTMode(opcode) || skips ? index + 2
                                             : index;
    bool is_new = !is_reached[other];
    is_reached[other] = true;
    return is_new && other < index ? other : index + 1;
}

// Not every instruction can run: each `end` has a return, even after another. NULL without memory.
static bool *find_reachable(const Proto *proto)
{
    bool *is_reached = calloc((size_t)proto->sizecode + 1, sizeof *is_reached);
    if (!is_reached)
        return NULL;
    is_reached[0] = true;
    for (int index = 0; index < proto->sizecode;)
        index = is_reached[index] ? reach_from(proto, index, is_reached) : index + 1;
    return is_reached;
}

static void list_function(const fc8_console *console, const Proto *proto, Visit *visit, void *user)
{
    char name[FUNCTION_PATH_SIZE], utf8[FUNCTION_PATH_SIZE * FC8_UTF8_PER_GLYPH + 1];
    function_path(&console->machine.vm, proto, name);
    host_text_copy(utf8, sizeof utf8, name, strlen(name));
    fc8_code_line line = {
        .function = proto->index, .header_line = proto->linedefined, .name = utf8};
    bool *is_reached = find_reachable(proto);
    for (int index = 0; index < proto->sizecode; index++) {
        if (tracer_line_of(proto, index) <= line.code_line || (is_reached && !is_reached[index]))
            continue;
        line.code_line = proto->lineinfo[index];
        place_in_file(&console->program, &line);
        visit(user, &line);
    }
    free(is_reached);
}

// The main chunk's last function is fc8's own, and never runs.
static void list_functions(const fc8_console *console, Visit *visit, void *user)
{
    const Vm *vm = &console->machine.vm;
    const Proto *chunk = vm->functions[0];
    for (int index = 0; index < vm->function_count; index++)
        if (vm->functions[index] != chunk->p[chunk->sizep - 1])
            list_function(console, vm->functions[index], visit, user);
}

bool fc8_list_lines(fc8_console *console, Visit *visit, void *user)
{
    if (console_has_vm(console)) {
        list_functions(console, visit, user);
        return true;
    }
    size_t size = 0;
    const void *snapshot = fc8_snapshot(console, &size);
    void *backup = console->program.code ? malloc(size) : NULL;
    if (!backup)
        return false;
    memcpy(backup, snapshot, size);
    bool is_compiled = console_compile(console);
    if (is_compiled)
        list_functions(console, visit, user);
    fc8_restore(console, backup, size);
    free(backup);
    return is_compiled;
}
