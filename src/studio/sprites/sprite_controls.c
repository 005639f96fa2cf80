#include "studio/sprites/sprite_controls.h"

#include "base/clamp.h"
#include "studio/sheet/framing.h"
#include "studio/sheet/pen.h"
#include "studio/widgets/buttons.h"

#include <stdio.h>

enum { COLOURS = 16, COLUMNS = 4, SWATCH = 10, FLAGS = 8, FIRST_FLAG_COLOUR = 8 };
enum { LEFT = 80, PALETTE_Y = 12, PEN_Y = 55, ZOOM_Y = 63, FLAGS_Y = 71 };
enum { TRACK_X = LEFT + 9, TRACK_WIDTH = 32, SLIDER_HEIGHT = 7, ZOOMS = 4 };

static Box swatch_of(int colour)
{
    return (Box){LEFT + colour % COLUMNS * SWATCH, PALETTE_Y + colour / COLUMNS * SWATCH, SWATCH,
                 SWATCH};
}

static void show_palette(Easel *easel, Gui *gui)
{
    Box all = box_around(swatch_of(0), swatch_of(COLOURS - 1));
    gui_draw_outline(gui->canvas, box_grown(all, 1), THEME_WELL);
    bool is_dragged = gui_drag(gui, all);
    for (int colour = 0; colour < COLOURS; colour++) {
        canvas_fill(gui->canvas, swatch_of(colour), colour);
        if (!gui_hovers(gui, all) || !box_holds(swatch_of(colour), gui->x, gui->y))
            continue;
        gui_hint(gui, "colour %d  (1 and 2 step)", colour);
        gui->cursor = CURSOR_HAND;
        if (is_dragged)
            easel->colour = (uint8_t)colour;
    }
    gui_draw_outline(gui->canvas, swatch_of(easel->colour), THEME_WELL);
    gui_draw_outline(gui->canvas, box_grown(swatch_of(easel->colour), 1), THEME_HOVER);
}

// Returns the notch that the knob is now at.
static int show_slider(Gui *gui, int y, Icon icon, int notch, int notches, const char *hint)
{
    Box track = {TRACK_X, y, TRACK_WIDTH, SLIDER_HEIGHT};
    int spacing = (TRACK_WIDTH - 4) / (notches - 1), start = TRACK_X + 2;
    if (gui_area(gui, track, hint) || gui_drag(gui, track))
        notch = floor_quotient(gui->x - start + spacing / 2, spacing);
    notch = clamp(notch + gui_wheel(gui, track), 0, notches - 1);
    gui_draw_icon(gui->canvas, LEFT, y + 1, icon, THEME_TEXT);
    canvas_fill(gui->canvas, (Box){start, y + 3, spacing * (notches - 1), 1}, THEME_WELL);
    for (int each = 0; each < notches; each++)
        canvas_fill(gui->canvas, (Box){start + each * spacing, y + 2, 1, 3}, THEME_WELL);
    canvas_fill(gui->canvas, (Box){start + notch * spacing - 1, y + 1, 3, 5},
                gui_hovers(gui, track) ? THEME_HOVER : THEME_TEXT);
    return notch;
}

static void show_sliders(Easel *easel, Gui *gui)
{
    static const Icon tips[PEN_WIDEST] = {
        "..... ..... ..#.. ..... .....", "..... ..... ..##. ..##. .....",
        "..... .###. .###. .###. .....", "..... ..##. .#### .#### ..##.",
        ".###. ##### ##### ##### .###.",
    };
    easel->pen_width = 1 + show_slider(gui, PEN_Y, tips[easel->pen_width - 1], easel->pen_width - 1,
                                       PEN_WIDEST, "pen width ([ and ])");
    int zoom = __builtin_ctz((unsigned)(LARGEST_SCALE / easel->viewport.scale));
    zoom = show_slider(gui, ZOOM_Y, "##.## #...# ..#.. #...# ##.##", zoom, ZOOMS,
                       "sprites in view (< and >)");
    framing_set_scale(easel, LARGEST_SCALE >> zoom, (Point){0, 0});
}

// All the chosen sprites get the opposite of the first one's.
static void toggle_flag(Sheet *sheet, int flag)
{
    Grid flags = {&sheet->draft, GRID_FLAGS};
    Box sprites = sheet_chosen(sheet);
    int bit = 1 << flag, wanted = ~grid_get(flags, sprites.x, sprites.y) & bit;
    for (int y = sprites.y; y < sprites.y + sprites.height; y++)
        for (int x = sprites.x; x < sprites.x + sprites.width; x++)
            grid_set(flags, x, y, (uint8_t)((grid_get(flags, x, y) & ~bit) | wanted));
    sheet_commit(sheet);
}

static void show_flags(Sheet *sheet, Gui *gui)
{
    Box sprites = sheet_chosen(sheet);
    int flags = grid_get((Grid){&sheet->draft, GRID_FLAGS}, sprites.x, sprites.y);
    for (int flag = 0; flag < FLAGS; flag++) {
        Box box = {LEFT - 3 + flag * 6, FLAGS_Y, 6, 6};
        bool is_on = flags >> flag & 1;
        canvas_panel(gui->canvas, (Box){box.x, box.y + 1, 5, 5},
                     is_on ? FIRST_FLAG_COLOUR + flag : THEME_BAR,
                     gui_hovers(gui, box) ? THEME_HOVER : THEME_WELL);
        char hint[HINT_SIZE];
        snprintf(hint, sizeof hint, "flag %d is %s  all: 0x%02x", flag, is_on ? "on" : "off",
                 flags);
        if (gui_area(gui, box, hint))
            toggle_flag(sheet, flag);
    }
}

void sprite_controls_show(Easel *easel, Gui *gui)
{
    int step = gui_typed(gui, "2") - gui_typed(gui, "1");
    easel->colour = (uint8_t)floor_remainder(easel->colour + step, COLOURS);
    easel->pen_width =
        clamp(easel->pen_width + gui_typed(gui, "]") - gui_typed(gui, "["), 1, PEN_WIDEST);
    if (easel->layout != LAYOUT_PANELS)
        return;
    gui_draw_outline(gui->canvas, box_grown(easel->viewport.frame, 1), THEME_WELL);
    show_palette(easel, gui);
    show_sliders(easel, gui);
    show_flags(easel->sheet, gui);
}
