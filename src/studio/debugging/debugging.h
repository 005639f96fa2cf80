// The studio's debugger view, and its part in running the cart: see docs/studio.md.
#ifndef FC8_STUDIO_DEBUGGING_DEBUGGING_H
#define FC8_STUDIO_DEBUGGING_DEBUGGING_H

#include "studio/run/run.h"
#include "studio/widgets/gui.h"
#include "studio/workspace.h"

typedef struct Debugging Debugging;

// NULL if there is no memory.
Debugging *debugging_open(Workspace *workspace, Run *run);
void debugging_close(Debugging *debugging);

// After each event and tick, and before the cart runs on. Returns true at each new stop; the player
// must then give the session back.
bool debugging_follow(Debugging *debugging);

// One pass over the whole canvas, while the run's hold is on. Returns whether the author wants the
// code editor.
bool debugging_show(Debugging *debugging, Gui *gui);

#endif
