#include "core/gfx/gfx.h"

void gfx_reset(Gfx *gfx)
{
    *gfx = (Gfx){.tline_precision = TLINE_PRECISION};
}

void gfx_stream(Gfx *gfx, Stream *stream)
{
    STREAM_FIELD(stream, gfx->tline_precision, INT16_MIN, INT16_MAX);
}

void gfx_clear(Ram *ram, int colour)
{
    memset(gfx_screen(ram), (colour & 15) * 0x11, RAM_PAGE_SIZE);
    memcpy(ram->bytes + RAM_CLIP, (uint8_t[]){0, 0, GFX_SIZE, GFX_SIZE}, 4);
    ram->bytes[RAM_CURSOR_HOME] = 0;
    store16(ram->bytes + RAM_CURSOR, 0);
    memset(ram->cursor_high, 0, sizeof ram->cursor_high);
}
