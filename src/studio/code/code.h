// The way into the code editor, for errors and the debugger.
#ifndef FC8_STUDIO_CODE_CODE_H
#define FC8_STUDIO_CODE_CODE_H

#include "studio/workspace.h"

// Puts the code editor on show at a line of a part, counted from 1 as a CodePlace's is.
static inline void workspace_go_to_code(Workspace *workspace, int part, int line)
{
    workspace->editor = EDITOR_CODE;
    workspace->code_part = part;
    workspace->code_line = line;
}

#endif
