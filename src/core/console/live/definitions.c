// A three-way merge of the old definition, the new one, and what the game has made of the variable.
// Where the game has changed it, the game wins.
#include "core/console/live/evaluate.h"

typedef struct {
    Reload *reload;
    uint32_t first_old_serial, first_new_serial; // of the tables that each definition has made
} Merge;

static bool is_made_since(TValue value, uint32_t serial)
{
    return value_is_table(value) && value_table(value)->serial >= serial;
}

static const Function *old_function_of(const Merge *merge, TValue definition)
{
    return ttypenv(&definition) == LUA_TPROTO
               ? version_function(&merge->reload->old, &gcvalue(&definition)->p)
               : NULL;
}

static bool is_as_defined(const Merge *merge, TValue current, TValue old)
{
    const Function *function = old_function_of(merge, old);
    if (function)
        return ttisLclosure(&current) && getproto(&current) == function->proto;
    return is_made_since(old, merge->first_old_serial) ? value_is_table(current)
                                                       : value_equals(current, old);
}

static void merge_fields(const Merge *merge, Table *current, Table *old, Table *new);

static TValue merged(const Merge *merge, TValue current, TValue old, TValue new)
{
    if (value_is_table(current) && is_made_since(old, merge->first_old_serial) &&
        is_made_since(new, merge->first_new_serial)) {
        merge_fields(merge, value_table(current), value_table(old), value_table(new));
        return current;
    }
    const Function *function = old_function_of(merge, old);
    const Function *defined =
        ttisLclosure(&new) ? version_function(&merge->reload->new, getproto(&new)) : NULL;
    if (function && defined && function->twin == defined->proto->index)
        return current; // it is replaced wherever it is held
    return is_as_defined(merge, current, old) || (defined && value_is_nil(old)) ? new : current;
}

static void merge_field(const Merge *merge, Table *table, TValue key, TValue old, TValue new)
{
    TValue current = table_get(table, key);
    TValue result = merged(merge, current, old, new);
    if (result.bits != current.bits)
        vm_table_set(merge->reload->vm, table, key, result);
}

static void merge_fields(const Merge *merge, Table *current, Table *old, Table *new)
{
    Vm *vm = merge->reload->vm;
    for (TValue entry[2] = {value_nil(), value_nil()}; vm_table_next(vm, new, entry);)
        merge_field(merge, current, entry[0], table_get(old, entry[0]), entry[1]);
    for (TValue entry[2] = {value_nil(), value_nil()}; vm_table_next(vm, old, entry);)
        if (value_is_nil(table_get(new, entry[0])))
            merge_field(merge, current, entry[0], entry[1], value_nil());
}

static void merge_variable(const Merge *merge, const Assignment *target, TValue old, TValue new)
{
    if (target->cell)
        *target->cell->v = merged(merge, *target->cell->v, old, new);
    else
        merge_field(merge, target->table, target->key, old, new);
}

static TValue take_old_value(Assignment *removed, const Assignment *added)
{
    for (Assignment *old = removed; old; old = old->next) {
        if (old->cell == added->cell && old->table == added->table &&
            value_equals(old->key, added->key)) {
            old->is_redefined = true;
            return old->value;
        }
    }
    return value_nil();
}

void definitions_update(Reload *reload)
{
    Merge merge = {.reload = reload, .first_old_serial = reload_next_serial(reload)};
    Assignment *removed = NULL;
    for (int index = 0; index < reload->old.statement_count; index++)
        if (reload->old.statements[index].twin == NO_TWIN)
            removed =
                evaluate_definition(reload, &reload->old, &reload->old.statements[index], removed);

    for (int index = 0; index < reload->new.statement_count; index++) {
        const Statement *statement = &reload->new.statements[index];
        if (statement->twin != NO_TWIN)
            continue;
        merge.first_new_serial = reload_next_serial(reload);
        for (const Assignment *added = evaluate_definition(reload, &reload->new, statement, NULL);
             added; added = added->next)
            merge_variable(&merge, added, take_old_value(removed, added), added->value);
    }

    for (const Assignment *old = removed; old; old = old->next)
        if (!old->is_redefined)
            merge_variable(&merge, old, old->value, value_nil());
}
