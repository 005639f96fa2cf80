// What the parts of the printer share.
#ifndef FC8_CORE_GFX_TEXT_STATE_H
#define FC8_CORE_GFX_TEXT_STATE_H

#include "core/gfx/text.h"

enum {
    TEXT_LINE_HEIGHT = 6,
    TEXT_FIRST_GLYPH = 16,
    TEXT_FIRST_WIDE_GLYPH = 128,
    TEXT_BYTE_CYCLES = 2,
    TEXT_CODE_EFFORT = 64,
    TEXT_REACH = 1 << 27, // the cursor stops here, so that no sum overflows
};

static inline int text_within_reach(int coordinate)
{
    return gfx_max(-TEXT_REACH, gfx_min(coordinate, TEXT_REACH));
}

static inline void text_note_reach(PrintJob *job)
{
    Point *reach = &job->printer.reach;
    job->cursor = (Point){text_within_reach(job->cursor.x), text_within_reach(job->cursor.y)};
    *reach = (Point){gfx_max(reach->x, job->cursor.x), gfx_max(reach->y, job->cursor.y)};
}

static inline Point text_scale(const Printer *printer)
{
    return (Point){printer->modes & (TEXT_WIDE | TEXT_PINBALL) ? 2 : 1,
                   printer->modes & (TEXT_TALL | TEXT_PINBALL) ? 2 : 1};
}

// Switches font, and takes that font's sizes and offsets.
void text_use_font(Printer *printer, const Ram *ram, bool custom);

// Wide glyphs stay wider by as much as the font has them.
void text_set_width(Printer *printer, const Ram *ram, int width);

#endif
