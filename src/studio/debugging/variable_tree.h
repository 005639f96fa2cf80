// A stopped cart's variables as rows, with the tables that are open spread out under their own.
#ifndef FC8_STUDIO_DEBUGGING_VARIABLE_TREE_H
#define FC8_STUDIO_DEBUGGING_VARIABLE_TREE_H

#include "base/buffer.h"
#include "fc8/inspect.h"

enum { ROW_TEXT_SIZE = 64 };

typedef struct {
    uint64_t key; // from the names that lead to it, and so the same at the next stop
    int depth;    // 0 for a heading
    fc8_scope scope;
    char name[FC8_VARIABLE_NAME_SIZE]; // UTF-8
    char text[ROW_TEXT_SIZE];          // P8SCII
    fc8_type type;
    int32_t number;
    bool can_open, is_open;
} VariableRow;

// Starts as all zeroes.
typedef struct {
    Buffer rows, earlier_rows;
    Buffer toggled; // the keys of those that are not as they began
} VariableTree;

// Only a new stop makes the present rows the earlier ones.
void variable_tree_read(VariableTree *tree, const fc8_console *console, int call, bool is_new_stop);
void variable_tree_free(VariableTree *tree);

int variable_tree_count(const VariableTree *tree);
const VariableRow *variable_tree_row(const VariableTree *tree, int number);
int variable_tree_find(const VariableTree *tree, uint64_t key); // or -1
bool variable_tree_has_changed(const VariableTree *tree, const VariableRow *row);

// It shows at the next reading.
void variable_tree_toggle(VariableTree *tree, uint64_t key);

#endif
