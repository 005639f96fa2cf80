// What the studio's editors share: the document, a few choices, and the way back to the studio.
#ifndef FC8_STUDIO_WORKSPACE_H
#define FC8_STUDIO_WORKSPACE_H

#include "studio/code/line_marks.h"
#include "studio/document/document.h"
#include "studio/widgets/glyph_entry.h"
#include "ui/notice.h"

typedef enum {
    EDITOR_CODE,
    EDITOR_SPRITES,
    EDITOR_MAP,
    EDITOR_SFX,
    EDITOR_MUSIC,
    EDITORS
} EditorId;

// What new notes are given.
typedef struct {
    int octave, instrument, volume, effect;
    bool is_custom;
} NotePen;

// It is marked in the code editor until its part is edited.
typedef struct {
    int part, line; // from 1, or 0 for none
    uint64_t revision;
    fc8_message message;
} RuntimeError;

// Starts as all zeroes, but for the document.
typedef struct {
    Document *document;
    EditorId editor; // on show; an editor may change it

    int sprite;       // the chosen one, at whose corner a picture is imported
    int sfx, pattern; // the chosen ones, which are exported
    NotePen pen;
    bool shows_tracker; // in the sound effect editor, in place of the pitches
    GlyphEntry entry;
    int code_part, code_line;       // where the code editor is to go next, or line 0
    int stopped_part, stopped_line; // where the debugger holds the cart, likewise
    RuntimeError error;
    LineMarks breakpoints; // the code editor clears them when it closes

    // Each is made by the first editor that wants it, and freed by the last to close.
    struct Sheet *sheet;       // the sprite and map editors'
    struct Audition *audition; // the sound and music editors'

    // For the studio to take after each pass.
    Buffer copied; // UTF-8 for the clipboard, or no bytes
    Notice notice;
} Workspace;

void workspace_copy(Workspace *workspace, const char *utf8, size_t size);
void workspace_copy_glyphs(Workspace *workspace, Span p8scii);
__attribute__((format(printf, 2, 3))) void workspace_notify(Workspace *workspace,
                                                            const char *format, ...);

#endif
