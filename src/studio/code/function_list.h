// The cart's own functions, by name.
#ifndef FC8_STUDIO_CODE_FUNCTION_LIST_H
#define FC8_STUDIO_CODE_FUNCTION_LIST_H

#include "studio/code/structure.h"
#include "studio/code/view.h"

typedef struct {
    int part;
    NamedFunction function;
} ListedFunction;

// Moves on from one, or from all zeroes to the first, whose name holds `filter`.
bool function_list_next(const CodeView *view, Span filter, ListedFunction *listed);

// "draw" also finds "ship:draw", where there is no plain one.
bool function_list_find(const CodeView *view, Span name, ListedFunction *listed);
// Or says that there is none.
void function_list_go_to(CodeView *view, Span name);

// Fills the box with those that the filter leaves, and takes Up, Down, Enter and the mouse. Returns
// true once it has gone to one.
bool function_list_show(CodeView *view, Gui *gui, Box box, Span filter, int *chosen);

#endif
