// Works out what a definition of the top level assigns, and runs nothing of the cart's for it.
#ifndef FC8_CORE_CONSOLE_LIVE_EVALUATE_H
#define FC8_CORE_CONSOLE_LIVE_EVALUATE_H

#include "core/console/live/reload.h"

// Of a table's field, or else of a local.
typedef struct Assignment {
    struct Assignment *next;
    Table *table;
    TValue key;
    UpVal *cell;
    TValue value; // a function of the old code is its bare Proto
    bool is_redefined;
} Assignment;

// Puts the statement's assignments before `list`. Refuses the reload if it is no definition: one
// made of constants, variables, arithmetic, tables, functions and split().
Assignment *evaluate_definition(Reload *reload, const Version *version, const Statement *statement,
                                Assignment *list);

#endif
