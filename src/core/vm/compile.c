#include "core/vm/compile.h"

#include "core/vm/error.h"
#include "core/vm/objects.h"
#include "core/vm/translate.h"

#include <lfunc.h>

typedef struct {
    const char *code;
    size_t size;
} Source;

typedef struct {
    Source source;
    Mbuffer buffer;
    Dyndata lists;
    Closure *chunk;
} Parser;

static const char *read_all(lua_State *thread, void *context, size_t *size)
{
    (void)thread;
    Source *source = context;
    *size = source->size;
    source->size = 0;
    return source->code;
}

static void parse(Vm *vm, void *context)
{
    Parser *parser = context;
    ZIO stream;
    luaZ_init(vm->thread, &stream, read_all, &parser->source);
    parser->chunk =
        luaY_parser(vm->thread, &stream, &parser->buffer, &parser->lists, "cart", zgetc(&stream));
    vm->thread->top--;
}

Closure *compile_parse(Vm *vm, const char *code, size_t size, const ChunkScope *scope)
{
    lua_State *thread = vm->thread;
    Parser parser = {.source = {code, size},
                     .lists = {.version1 = vm->compiles_as_version_1, .scope = scope}};
    Dyndata *lists = &parser.lists;
    G(thread)->errorline = 0;
    bool is_parsed = vm_protect(vm, parse, &parser);
    luaZ_freebuffer(thread, &parser.buffer);
    luaM_freearray(thread, lists->actvar.arr, lists->actvar.size);
    luaM_freearray(thread, lists->gt.arr, lists->gt.size);
    luaM_freearray(thread, lists->label.arr, lists->label.size);
    if (!is_parsed)
        error_rethrow(vm, value_is_nil(vm->error) ? THROWN_FATAL : THROWN_ERROR);
    return parser.chunk;
}

void compile_install(Vm *vm, Closure *chunk)
{
    chunk->l.upvals[0] = luaF_newupval(vm->thread);
    *chunk->l.upvals[0]->v = value_of_table(vm->globals);
    vm_table_set_int(vm, vm_roots(vm), ROOT_CHUNK, value_of_object(chunk));
    translate_chunk(vm, chunk->l.p);
}
