// The row of tabs in the top bar.
#ifndef FC8_STUDIO_CODE_TAB_BAR_H
#define FC8_STUDIO_CODE_TAB_BAR_H

#include "studio/code/checker.h"
#include "studio/code/view.h"

void tab_bar_show(CodeView *view, Gui *gui, const Findings *findings);

// Such as "tab 2: enemies", or an included file's name, in P8SCII.
void tab_bar_describe(const CodeView *view, int tab, char text[HINT_SIZE]);

#endif
