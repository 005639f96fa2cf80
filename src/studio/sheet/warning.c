#include "studio/sheet/warning.h"

#include "studio/widgets/buttons.h"

#include <stdio.h>

enum { ALL_BANDS = (1 << BANDS) - 1, NAME_SIZE = 40 };

// What the bands are to the other editor.
static const char *name_bands(char name[NAME_SIZE], GridKind kind, unsigned bands)
{
    int first = __builtin_ctz(bands), end = first;
    while (bands >> end)
        end++;
    int start = kind == GRID_PIXELS ? MAP_UPPER_ROWS : SPRITE_COUNT / 2;
    int step = kind == GRID_PIXELS ? BAND_MAP_ROWS : SPRITES_ACROSS;
    snprintf(name, NAME_SIZE, "%s %d-%d", kind == GRID_PIXELS ? "map rows" : "sprites",
             start + first * step, start + end * step - 1);
    return name;
}

void warning_show_row(const Sheet *sheet, Canvas *canvas, Point at, GridKind kind, int y)
{
    int band = grid_band(kind, y);
    if (band < 0)
        return;
    const uint8_t *rom = document_rom(sheet->workspace->document);
    bool is_foreign = shared_half_foreign(&sheet->shared_half, rom, kind) >> band & 1;
    int colour = is_foreign ? THEME_WARNING : THEME_BAR_TEXT;
    char name[NAME_SIZE];
    int x = canvas_text(canvas, at.x, at.y, is_foreign ? "!" : "=", colour);
    canvas_text(canvas, x, at.y, name_bands(name, kind, 1U << band), colour);
}

void warning_ask(Sheet *sheet, Gui *gui)
{
    const uint8_t *rom = document_rom(sheet->workspace->document);
    Clash clash = shared_half_clash(&sheet->shared_half, rom, &sheet->draft);
    char name[NAME_SIZE], text[3 * NAME_SIZE];
    snprintf(text, sizeof text, "this memory is also %s, and it is in use. draw over it?",
             name_bands(name, clash.kind, clash.bands));
    canvas_panel(gui->canvas, (Box){4, 78, 120, 41}, COLOUR_PANEL, THEME_WARNING);
    canvas_paragraph(gui->canvas, (Box){9, 82, 112, 21}, text, THEME_HOVER);

    unsigned given = 0;
    if (gui_text_button(gui, (Box){9, 105, 33, 9}, "yes", false, "in this part (enter)") ||
        gui_key(gui, PRESS_ENTER, 0) || gui_key(gui, 'y', 0))
        given = clash.bands;
    if (gui_text_button(gui, (Box){47, 105, 33, 9}, "all", false, "in all the shared half (a)") ||
        gui_key(gui, 'a', 0))
        given = ALL_BANDS;
    if (gui_text_button(gui, (Box){85, 105, 33, 9}, "no", false, "leave it as it was (esc)") ||
        gui_key(gui, PRESS_ESCAPE, 0) || gui_key(gui, 'n', 0) || gui_key(gui, 'z', WITH_CTRL))
        sheet_revert(sheet);
    if (given) {
        shared_half_give(&sheet->shared_half, clash.kind, given);
        sheet_commit(sheet);
    }
}
