// The code editor's edits. One that does not fit sets the caret's `is_refused`.
#ifndef FC8_STUDIO_CODE_EDITS_H
#define FC8_STUDIO_CODE_EDITS_H

#include "studio/code/caret.h"

// In place of the selection. The text may not be the document's own.
void edit_insert(Caret *caret, Span text);
// The selection, or else what lies between the cursor and that place.
void edit_erase(Caret *caret, size_t to);

// The new line is indented as this one.
void edit_break_line(Caret *caret);
// The new line is indented further. A `closer` that is not "" goes on the line after it.
void edit_open_block(Caret *caret, const char *closer);

// These work on each line that the selection touches.
void edit_duplicate(Caret *caret);
void edit_indent(Caret *caret);
void edit_outdent(Caret *caret);
// Uncomments them if all are comments.
void edit_toggle_comment(Caret *caret);

#endif
