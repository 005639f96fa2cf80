// The five editors between the two bars, with the keys that they share: switching, undo and redo.
#ifndef FC8_STUDIO_DESK_DESK_H
#define FC8_STUDIO_DESK_DESK_H

#include "studio/editor.h"

// Starts as all zeroes, but for the workspace.
typedef struct {
    Workspace *workspace;
    const EditorClass *classes[EDITORS];
    void *editors[EDITORS];
} Desk;

// On the workspace's document. False if there is no memory.
bool desk_open_editor(Desk *desk, EditorId id, const EditorClass *class);
void desk_close_editors(Desk *desk);

// One pass of the editor on show, which must be open.
void desk_show(Desk *desk, Gui *gui);
void desk_tick(Desk *desk);

#endif
