// Finds which statement, function and top-level local of the new code stands for which of the old.
#include "core/console/live/reload.h"

#include <lstring.h>
#include <string.h>

typedef enum { SAME_NAME = 1, SAME_CODE = 2 } Likeness;

static void pair_inner_functions(Reload *reload, const Proto *old, const Proto *new);

static void pair_functions(Reload *reload, const Proto *old, const Proto *new)
{
    reload->old.functions[old->index].twin = new->index;
    reload->new.functions[new->index].twin = old->index;
    pair_inner_functions(reload, old, new);
}

static bool is_single_and_like(const Function *function, const Function *model, unsigned likeness)
{
    return function->twin == NO_TWIN &&
           (!(likeness & SAME_NAME) || strcmp(function->name, model->name) == 0) &&
           (!(likeness & SAME_CODE) || function->whole_hash == model->whole_hash);
}

// Returns how many there are, and the first.
static int find_singles(const Version *version, const Proto *outer, const Function *model,
                        unsigned likeness, const Proto **first)
{
    int count = 0;
    for (int index = outer->sizep - 1; index >= 0; index--) {
        if (is_single_and_like(&version->functions[outer->p[index]->index], model, likeness)) {
            *first = outer->p[index];
            count++;
        }
    }
    return count;
}

// Edited functions of one name pair in their order, unless their number has changed too.
static void pair_inner_functions(Reload *reload, const Proto *old, const Proto *new)
{
    static const unsigned passes[] = {SAME_NAME | SAME_CODE, SAME_NAME, SAME_CODE};
    for (size_t pass = 0; pass < sizeof passes / sizeof *passes; pass++) {
        for (int index = 0; index < old->sizep; index++) {
            const Function *function = &reload->old.functions[old->p[index]->index];
            const Proto *rival = NULL;
            const Proto *twin = NULL;
            if (function->twin != NO_TWIN)
                continue;
            int rivals = find_singles(&reload->old, old, function, passes[pass], &rival);
            int candidates = find_singles(&reload->new, new, function, passes[pass], &twin);
            if (twin && (passes[pass] & SAME_CODE || candidates == rivals))
                pair_functions(reload, function->proto, twin);
        }
    }
}

static void pair_statement(Reload *reload, int new_index)
{
    Statement *new = &reload->new.statements[new_index];
    int functions = new->end_function - new->first_function;
    for (int index = 0; index < reload->old.statement_count; index++) {
        Statement *old = &reload->old.statements[index];
        if (old->twin != NO_TWIN || old->hash != new->hash ||
            old->end_function - old->first_function != functions)
            continue;
        old->twin = new_index;
        new->twin = index;
        for (int inner = 0; inner < functions; inner++)
            pair_functions(reload, reload->old.chunk->p[old->first_function + inner],
                           reload->new.chunk->p[new->first_function + inner]);
        return;
    }
}

// A local that hides one of the API's, or that a block declares, is another than the outermost.
static bool is_same_local(const Proto *old, int old_local, const Proto *new, int new_local)
{
    return luaS_eqstr(old->locvars[old_local].varname, new->locvars[new_local].varname) &&
           (old->locvars[old_local].endpc == old->sizecode) ==
               (new->locvars[new_local].endpc == new->sizecode);
}

// A top level that goes on running has its locals where they were, whatever they are now called.
static void pair_local(Reload *reload, int new_local)
{
    const Proto *old = reload->old.chunk;
    for (int local = 0; local < old->sizelocvars; local++) {
        if (reload->old.locals[local].twin == NO_TWIN &&
            (reload->chunk_frame || is_same_local(old, local, reload->new.chunk, new_local))) {
            reload->old.locals[local].twin = new_local;
            reload->new.locals[new_local].twin = local;
            return;
        }
    }
}

void twins_find(Reload *reload)
{
    const Proto *old = reload->old.chunk;
    const Proto *new = reload->new.chunk;
    for (int index = 0; index < reload->new.statement_count; index++)
        pair_statement(reload, index);
    // The last is the one whose upvalues are the exports.
    pair_functions(reload, old->p[old->sizep - 1], new->p[new->sizep - 1]);
    pair_functions(reload, old, new);
    for (int local = 0; local < new->sizelocvars; local++)
        pair_local(reload, local);
}
