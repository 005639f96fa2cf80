// The picture of the code between the bars.
#ifndef FC8_STUDIO_CODE_PAGE_H
#define FC8_STUDIO_CODE_PAGE_H

#include "studio/code/checker.h"
#include "studio/code/view.h"

// Each match of the pattern is marked.
void page_draw(const CodeView *view, const Gui *gui, const Findings *findings,
               SearchPattern pattern, bool has_cursor);

// A panel of P8SCII across the page, at whichever end the cursor is not near. Its title may be "".
void page_draw_note(const CodeView *view, Canvas *canvas, const char *title, const char *text,
                    int ground);

#endif
