// The keys that move the cursor.
#ifndef FC8_STUDIO_CODE_MOVING_H
#define FC8_STUDIO_CODE_MOVING_H

#include "studio/code/view.h"

void moving_answer(CodeView *view, Gui *gui);

#endif
