// A whole cart that is pasted into the code editor.
#ifndef FC8_STUDIO_CODE_PASTED_CART_H
#define FC8_STUDIO_CODE_PASTED_CART_H

#include "studio/workspace.h"

// Whether the text is meant as a cart. If so it replaces the document's code, data and label as one
// edit, or a notice says what is wrong with it.
bool pasted_cart_open(Workspace *workspace, const char *utf8);

#endif
