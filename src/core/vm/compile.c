#include "core/vm/compile.h"

#include "core/vm/objects.h"
#include "core/vm/translate.h"

#include <lfunc.h>

typedef struct {
    const char *code;
    size_t size;
} Source;

static const char *read_all(lua_State *thread, void *context, size_t *size)
{
    (void)thread;
    Source *source = context;
    *size = source->size;
    source->size = 0;
    return source->code;
}

// After an error the whole arena is dropped, so only success frees the parser's memory.
Closure *compile_parse(Vm *vm, const char *code, size_t size, const ChunkScope *scope)
{
    lua_State *thread = vm->thread;
    Source source = {code, size};
    ZIO stream;
    Mbuffer buffer = {0};
    Dyndata lists = {.version1 = vm->compiles_as_version_1, .scope = scope};
    G(thread)->errorline = 0;
    luaZ_init(thread, &stream, read_all, &source);
    Closure *chunk = luaY_parser(thread, &stream, &buffer, &lists, "cart", zgetc(&stream));
    thread->top--;
    luaZ_freebuffer(thread, &buffer);
    luaM_freearray(thread, lists.actvar.arr, lists.actvar.size);
    luaM_freearray(thread, lists.gt.arr, lists.gt.size);
    luaM_freearray(thread, lists.label.arr, lists.label.size);
    return chunk;
}

void compile_install(Vm *vm, Closure *chunk)
{
    chunk->l.upvals[0] = luaF_newupval(vm->thread);
    *chunk->l.upvals[0]->v = value_of_table(vm->globals);
    vm_table_set_int(vm, vm_roots(vm), ROOT_CHUNK, value_of_object(chunk));
    translate_chunk(vm, chunk->l.p);
}
