// Setting and drawing breakpoints, for the code editor and the debugger's view.
#ifndef FC8_STUDIO_CODE_BREAKPOINTS_H
#define FC8_STUDIO_CODE_BREAKPOINTS_H

#include "studio/widgets/gui.h"
#include "studio/workspace.h"

enum { PRESS_BREAKPOINT = PRESS_F1 + 8 };

void breakpoint_toggle(Workspace *workspace, int part, int line); // from 0

// Behind the line of code whose glyphs begin at `y`.
void breakpoint_draw_ground(Canvas *canvas, int y, bool has_breakpoint, bool is_stopped_at);

// Takes the key that removes them all.
void breakpoints_answer_clearing(Workspace *workspace, Gui *gui);

#endif
