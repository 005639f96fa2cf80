// What a reload needs to know of one version of the code.
#include "core/console/live/reload.h"
#include "core/machine/main_loop.h"
#include "core/vm/compile.h"

#include <llex.h>
#include <lopcodes.h>
#include <string.h>
#include <zlib.h>

typedef struct {
    Listener listener;
    Reload *reload;
    Version *version;
    int room;
    Statement open;
} Outliner;

static uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size)
{
    return (uint32_t)crc32_z(hash, bytes, size);
}

static uint32_t hash_name(uint32_t hash, const TString *name)
{
    return hash_bytes(hash, getstr(name), name->tsv.len + 1);
}

static void hear_token(Listener *listener, const LexState *lexer)
{
    uint32_t *hash = &((Outliner *)listener)->open.hash;
    const Token *token = &lexer->t;
    if (lexer->fs->prev)
        return;
    *hash = hash_bytes(*hash, &token->token, sizeof token->token);
    if (token->token == TK_NAME || token->token == TK_STRING)
        *hash = hash_name(*hash, token->seminfo.ts);
    else if (token->token == TK_NUMBER)
        *hash = hash_bytes(*hash, &token->seminfo.r, sizeof token->seminfo.r);
    else if (token->token == TK_COMPOUND)
        *hash = hash_bytes(*hash, &token->seminfo.op, sizeof token->seminfo.op);
}

static void add_statement(Outliner *outliner)
{
    Version *version = outliner->version;
    if (version->statement_count == outliner->room) {
        outliner->room = 2 * outliner->room + 1;
        Statement *more = reload_allocate(outliner->reload, (size_t)outliner->room, sizeof *more);
        for (int index = 0; index < version->statement_count; index++)
            more[index] = version->statements[index];
        version->statements = more;
    }
    version->statements[version->statement_count++] = outliner->open;
}

static void hear_boundary(Listener *listener, const LexState *lexer)
{
    Outliner *outliner = (Outliner *)listener;
    const FuncState *chunk = lexer->fs;
    outliner->open.end_pc = chunk->pc;
    outliner->open.end_function = chunk->np;
    outliner->open.locals_after = chunk->nactvar;
    if (outliner->open.line)
        add_statement(outliner);
    outliner->open = (Statement){.line = lexer->linenumber,
                                 .first_pc = chunk->pc,
                                 .first_function = chunk->np,
                                 .locals_before = chunk->nactvar,
                                 .twin = NO_TWIN};
}

Closure *version_compile(Reload *reload, Version *version, const char *code, size_t size)
{
    Outliner outliner = {
        .listener = {hear_token, hear_boundary}, .reload = reload, .version = version};
    ChunkScope scope = main_loop_scope;
    scope.listener = &outliner.listener;
    return compile_parse(reload->vm, code, size, &scope);
}

int local_in_register(const Proto *proto, int slot, int pc)
{
    for (int local = 0; local < proto->sizelocvars; local++)
        if (proto->locvars[local].startpc <= pc && pc < proto->locvars[local].endpc && slot-- == 0)
            return local;
    return -1;
}

// Unlike a save state's, it leaves out where upvalues come from, which a new local shifts.
static uint32_t hash_code(const Proto *proto)
{
    const uint8_t shape[] = {proto->numparams, proto->is_vararg, proto->maxstacksize};
    uint32_t hash = hash_bytes(0, shape, sizeof shape);
    hash = hash_bytes(hash, proto->code, (size_t)proto->sizecode * sizeof *proto->code);
    for (const TValue *constant = proto->k; constant < proto->k + proto->sizek; constant++)
        hash = value_is_string(*constant) ? hash_name(hash, rawtsvalue(constant))
                                          : hash_bytes(hash, constant, sizeof *constant);
    return hash;
}

// A local function is in scope only from the instruction after the one that makes it.
static UpvalueSource captured_by(const Function *outer, int pc, Upvaldesc from)
{
    if (!from.instack)
        return outer->upvalues[from.idx];
    int local = local_in_register(outer->proto, from.idx, pc);
    return (UpvalueSource){outer->proto,
                           local >= 0 ? local : local_in_register(outer->proto, from.idx, pc + 1)};
}

static void trace_upvalues(Version *version, const Function *outer)
{
    const Proto *proto = outer->proto;
    for (int pc = 0; pc < proto->sizecode; pc++) {
        if (GET_OPCODE(proto->code[pc]) != OP_CLOSURE)
            continue;
        const Proto *inner = proto->p[GETARG_Bx(proto->code[pc])];
        for (int index = 0; index < inner->sizeupvalues; index++)
            version->functions[inner->index].upvalues[index] =
                captured_by(outer, pc, inner->upvalues[index]);
    }
}

static uint32_t hash_whole(const Version *version, const Function *function)
{
    const Proto *proto = function->proto;
    uint32_t hash = function->code_hash;
    for (int index = 0; index < proto->sizeupvalues; index++)
        hash = hash_name(hash, proto->upvalues[index].name);
    for (int index = 0; index < proto->sizep; index++)
        hash =
            hash_bytes(hash, &version->functions[proto->p[index]->index].whole_hash, sizeof hash);
    return hash;
}

// The VM's list of functions must be this chunk's. An outer function comes before its inner ones.
void version_describe(Reload *reload, Version *version, Closure *chunk)
{
    const Vm *vm = reload->vm;
    version->closure = chunk;
    version->chunk = chunk->l.p;
    version->function_count = vm->function_count;
    version->functions = reload_allocate(reload, (size_t)vm->function_count, sizeof(Function));
    for (int index = 0; index < vm->function_count; index++) {
        Proto *proto = vm->functions[index];
        Function *function = &version->functions[index];
        *function = (Function){.proto = proto, .code_hash = hash_code(proto), .twin = NO_TWIN};
        function->upvalues =
            reload_allocate(reload, (size_t)proto->sizeupvalues, sizeof(UpvalueSource));
        function_name(vm, proto, function->name);
    }
    for (int index = 0; index < vm->function_count; index++)
        trace_upvalues(version, &version->functions[index]);
    for (int index = vm->function_count - 1; index >= 0; index--)
        version->functions[index].whole_hash = hash_whole(version, &version->functions[index]);

    version->locals =
        reload_allocate(reload, (size_t)version->chunk->sizelocvars, sizeof(TopLocal));
    for (int local = 0; local < version->chunk->sizelocvars; local++)
        version->locals[local].twin = NO_TWIN;
}

Function *version_function(const Version *version, const Proto *proto)
{
    bool is_own = proto->index >= 0 && proto->index < version->function_count &&
                  version->functions[proto->index].proto == proto;
    return is_own ? &version->functions[proto->index] : NULL;
}
