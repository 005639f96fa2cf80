// Moves the cursor as glyphs and control codes demand, wrapping and scrolling on the way.
#ifndef FC8_CORE_GFX_TEXT_LAYOUT_H
#define FC8_CORE_GFX_TEXT_LAYOUT_H

#include "core/gfx/text_draw.h"

void text_newline(PrintJob *job);
void text_tab(PrintJob *job);

// The next glyph goes beside the last one, and then the cursor comes back.
void text_decorate(PrintJob *job, int where);

void text_put_glyph(PrintJob *job, const Glyph *glyph);
void text_put_character(PrintJob *job, int code);

// A short cut: prints characters for as long as no code, wrap or scroll is in the way, and they are
// plain or out of sight.
void text_put_run(PrintJob *job);

#endif
