// The lines at which a cart can be stopped.
#include "core/console/console.h"
#include "core/machine/host_calls.h"
#include "core/vm/function_name.h"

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

static void list_function(const fc8_console *console, const Proto *proto, Visit *visit, void *user)
{
    char name[FUNCTION_PATH_SIZE], utf8[FUNCTION_PATH_SIZE * FC8_UTF8_PER_GLYPH + 1];
    function_path(&console->machine.vm, proto, name);
    host_text_copy(utf8, sizeof utf8, name, strlen(name));
    fc8_code_line line = {
        .function = proto->index, .header_line = proto->linedefined, .name = utf8};
    for (int index = 0; index < proto->sizecode; index++) {
        if (tracer_line_of(proto, index) <= line.code_line)
            continue;
        line.code_line = proto->lineinfo[index];
        place_in_file(&console->program, &line);
        visit(user, &line);
    }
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
