// Turns what is typed and pasted into P8SCII. Shift and a letter is a glyph, and Ctrl+P, Ctrl+J and
// Ctrl+K switch the puny letters, hiragana and katakana on and off.
#ifndef FC8_STUDIO_WIDGETS_GLYPH_ENTRY_H
#define FC8_STUDIO_WIDGETS_GLYPH_ENTRY_H

#include "base/buffer.h"
#include "base/span.h"
#include "studio/widgets/gui.h"
#include "ui/notice.h"

typedef enum { ENTRY_PLAIN, ENTRY_PUNY, ENTRY_HIRAGANA, ENTRY_KATAKANA } EntryMode;

// Starts as all zeroes.
typedef struct {
    EntryMode mode;
    size_t romaji_count; // letters before the cursor that may yet become a kana
    int last_key;
} GlyphEntry;

typedef struct {
    Buffer glyphs; // for the caller to free
    size_t erased; // they replace this many before the cursor
    bool is_paste;
} Entered;

// Call it with every event, before the keys are answered. `before` is the text up to the cursor or
// the selection. True if there is something to insert.
bool glyph_entry_take(GlyphEntry *entry, Gui *gui, Span before, Notice *notice, Entered *entered);

// Such as "puny", or "" for the plain mode.
const char *glyph_entry_mode_name(const GlyphEntry *entry);

#endif
