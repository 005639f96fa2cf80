#include "studio/debugging/variable_tree.h"

#include "fc8/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    fc8_scope_kind kind;
    bool begins_open;
} headings[] = {
    {"locals", FC8_SCOPE_LOCALS, true},
    {"upvalues", FC8_SCOPE_UPVALUES, true},
    {"top-level locals", FC8_SCOPE_TOP_LEVEL, false},
    {"globals", FC8_SCOPE_GLOBALS, true},
};

// FNV-1a.
static uint64_t key_of(uint64_t parent, const char *name)
{
    uint64_t key = parent ^ 0xcbf29ce484222325U;
    for (; *name; name++)
        key = (key ^ (uint8_t)*name) * 0x100000001b3U;
    return key;
}

static uint64_t *find_toggled(const VariableTree *tree, uint64_t key)
{
    uint64_t *keys = (uint64_t *)tree->toggled.bytes;
    for (size_t index = 0; index < tree->toggled.size / sizeof *keys; index++)
        if (keys[index] == key)
            return &keys[index];
    return NULL;
}

void variable_tree_toggle(VariableTree *tree, uint64_t key)
{
    uint64_t *found = find_toggled(tree, key);
    if (!found) {
        buffer_append(&tree->toggled, &key, sizeof key);
        return;
    }
    tree->toggled.size -= sizeof key;
    memmove(found, tree->toggled.bytes + tree->toggled.size, sizeof key);
}

static VariableRow row_of(const VariableTree *tree, const VariableRow *parent, fc8_scope scope,
                          fc8_variable *variable)
{
    fc8_value *value = &variable->value;
    VariableRow row = {.key = key_of(parent->key, variable->name),
                       .depth = parent->depth + 1,
                       .scope = scope,
                       .type = value->type,
                       .number = value->number,
                       .can_open = value->members > 0};
    row.is_open = row.can_open && find_toggled(tree, row.key);
    memcpy(row.name, variable->name, sizeof row.name);
    fc8_text_from_utf8(value->text, value->text, strlen(value->text));
    memcpy(row.text, value->text, strnlen(value->text, sizeof row.text - 1));
    return row;
}

// Among the globals, functions come last: they are many, and seldom change.
static void add_members(VariableTree *tree, const fc8_console *console, const VariableRow *parent,
                        fc8_scope scope)
{
    size_t count = fc8_variables(console, scope, 0, NULL, 0);
    fc8_variable *variables = count ? calloc(count, sizeof *variables) : NULL;
    if (!variables)
        return;
    fc8_variables(console, scope, 0, variables, count);
    for (size_t turn = 0; turn < 2 * count; turn++) {
        fc8_variable *variable = &variables[turn % count];
        bool is_late = scope.kind == FC8_SCOPE_GLOBALS && variable->value.type == FC8_TYPE_FUNCTION;
        if (is_late != (turn >= count))
            continue;
        VariableRow row = row_of(tree, parent, scope, variable);
        buffer_append(&tree->rows, &row, sizeof row);
        if (row.is_open)
            add_members(tree, console, &row,
                        (fc8_scope){.kind = FC8_SCOPE_MEMBERS, .id = variable->value.id});
    }
    free(variables);
}

void variable_tree_read(VariableTree *tree, const fc8_console *console, int call, bool is_new_stop)
{
    if (is_new_stop) {
        Buffer spare = tree->earlier_rows;
        tree->earlier_rows = tree->rows;
        tree->rows = spare;
    }
    tree->rows.size = 0;
    for (size_t index = 0; index < sizeof headings / sizeof *headings; index++) {
        fc8_scope scope = {.kind = headings[index].kind, .call = call};
        VariableRow row = {.key = key_of(0, headings[index].name), .can_open = true};
        row.is_open = headings[index].begins_open == !find_toggled(tree, row.key);
        snprintf(row.name, sizeof row.name, "%s", headings[index].name);
        if (fc8_variables(console, scope, 0, NULL, 0) > 0 &&
            buffer_append(&tree->rows, &row, sizeof row) && row.is_open)
            add_members(tree, console, &row, scope);
    }
}

void variable_tree_free(VariableTree *tree)
{
    buffer_free(&tree->rows);
    buffer_free(&tree->earlier_rows);
    buffer_free(&tree->toggled);
}

int variable_tree_count(const VariableTree *tree)
{
    return (int)(tree->rows.size / sizeof(VariableRow));
}

const VariableRow *variable_tree_row(const VariableTree *tree, int number)
{
    return (const VariableRow *)tree->rows.bytes + number;
}

static int find_row(const Buffer *rows, uint64_t key)
{
    for (size_t number = 0; number < rows->size / sizeof(VariableRow); number++)
        if (((const VariableRow *)rows->bytes)[number].key == key)
            return (int)number;
    return -1;
}

int variable_tree_find(const VariableTree *tree, uint64_t key)
{
    return find_row(&tree->rows, key);
}

bool variable_tree_has_changed(const VariableTree *tree, const VariableRow *row)
{
    int number = find_row(&tree->earlier_rows, row->key);
    if (number < 0)
        return false;
    const VariableRow *earlier = (const VariableRow *)tree->earlier_rows.bytes + number;
    return earlier->number != row->number || strcmp(earlier->text, row->text) != 0;
}
