// The choice of octave, instrument, volume and effect for new notes.
#include "studio/sfx/parts.h"

#include "studio/tracker/look.h"
#include "studio/widgets/buttons.h"

#include <stdio.h>

enum { UPPER_Y = 19, LOWER_Y = 29, HEIGHT = 8, ICONS_X = 47, ICON_WIDTH = 9, CHOICES = 8 };
enum { NUMBERS_X = 14, OCTAVE_WIDTH = 8, VOLUME_WIDTH = 4 };

static const Icon waves[CHOICES] = {
    "..##.. .#..#. #....# ......", "....#. ..##.# ##...# ......", "....## ..##.# ##...# .....#",
    "####.. #..#.. #..#.. #..###", "###... #.#... #.#... #.####", ".#.... #.#.#. #..#.# ......",
    "#..#.# .#.... ...#.# #.#.#.", ".#..#. #.##.# .#..#. #.##.#",
};

static const Icon effects[CHOICES] = {
    "...... ...... ###### ......", "....## ...#.. ..#... ##....", "...... .#.#.# #.#.#. ......",
    "###... ...#.. ....#. ....#.", ".....# ...### .##### ######", "#..... ###... #####. ######",
    "..#..# .#..#. #..#.. ......", "....## ..##.. ##.... ......",
};

// With Shift, the selected notes get the choice too, or else all of them.
static void give_to_notes(SfxEditor *editor, const Gui *gui, unsigned field)
{
    Workspace *workspace = editor->workspace;
    if (!(gui->modifiers & WITH_SHIFT))
        return;
    NoteBlock block = {workspace->sfx, {0, SFX_NOTES - 1}, field};
    if (editor->tracker.has_selection && workspace->shows_tracker)
        block.rows = tracker_block(&editor->tracker, workspace->sfx).rows;
    notes_fill_sounding(workspace->document, block, pen_note(workspace->pen, 0));
}

static bool answer_choice(Gui *gui, Box box, int index, const char *name)
{
    char hint[HINT_SIZE];
    snprintf(hint, sizeof hint, "%d %s (shift: all)", index, name);
    return gui_area(gui, box, hint);
}

static Box icon_box(int index, int y)
{
    return (Box){ICONS_X + index * ICON_WIDTH, y, ICON_WIDTH - 1, HEIGHT};
}

static void draw_icon(Canvas *canvas, Box box, Icon icon, bool is_on, int colour)
{
    canvas_fill(canvas, box, is_on ? colour : THEME_WELL);
    gui_draw_icon(canvas, box.x + 1, box.y + 2, icon, is_on ? THEME_WELL : colour);
}

static void draw_digit(Canvas *canvas, Box box, int digit, bool is_on, int colour)
{
    canvas_fill(canvas, box, is_on ? colour : THEME_WELL);
    canvas_text(canvas, box.x + 2, box.y + 2, (char[]){(char)('0' + digit), '\0'},
                is_on ? THEME_WELL : colour);
}

void sfx_show_instruments(SfxEditor *editor, Gui *gui)
{
    NotePen *pen = &editor->workspace->pen;
    for (int index = 0; index < CHOICES; index++) {
        Box box = icon_box(index, UPPER_Y);
        bool is_on = index == pen->instrument;
        if (pen->is_custom)
            draw_digit(gui->canvas, box, index, is_on, INK_CUSTOM);
        else
            draw_icon(gui->canvas, box, waves[index], is_on, instrument_colour(index));
        if (answer_choice(gui, box, index, instrument_name(index, pen->is_custom))) {
            pen->instrument = index;
            give_to_notes(editor, gui, FIELD_INSTRUMENT);
        }
    }
    if (gui_icon_button(gui, icon_box(CHOICES, UPPER_Y),
                        "...#.. ...##. ...#.# ..##.. .###.. ..#...", pen->is_custom,
                        "sfx 0 to 7 as instruments"))
        pen->is_custom = !pen->is_custom;
}

static void show_octaves(NotePen *pen, Gui *gui)
{
    canvas_text(gui->canvas, 1, UPPER_Y + 2, "oct", THEME_TEXT);
    for (int octave = LOWEST_OCTAVE; octave <= HIGHEST_OCTAVE; octave++) {
        Box box = {NUMBERS_X + (octave - LOWEST_OCTAVE) * OCTAVE_WIDTH, UPPER_Y, OCTAVE_WIDTH - 1,
                   HEIGHT};
        draw_digit(gui->canvas, box, octave, octave == pen->octave, INK_OCTAVE);
        if (gui_area(gui, box, "octave of the q key ([ and ])"))
            pen->octave = octave;
    }
}

static void show_volumes(SfxEditor *editor, Gui *gui)
{
    NotePen *pen = &editor->workspace->pen;
    canvas_text(gui->canvas, 1, LOWER_Y + 2, "vol", THEME_TEXT);
    for (int volume = 0; volume <= LOUDEST_NOTE; volume++) {
        Box box = {NUMBERS_X + volume * VOLUME_WIDTH, LOWER_Y, VOLUME_WIDTH, HEIGHT};
        canvas_fill(gui->canvas,
                    (Box){box.x, box.y + HEIGHT - 1 - volume, box.width - 1, volume + 1},
                    volume <= pen->volume ? INK_VOLUME : THEME_WELL);
        if (answer_choice(gui, box, volume, "volume")) {
            pen->volume = volume;
            give_to_notes(editor, gui, FIELD_VOLUME);
        }
    }
}

void sfx_show_rest_of_pen(SfxEditor *editor, Gui *gui)
{
    NotePen *pen = &editor->workspace->pen;
    show_octaves(pen, gui);
    show_volumes(editor, gui);
    for (int index = 0; index < CHOICES; index++) {
        Box box = icon_box(index, LOWER_Y);
        draw_icon(gui->canvas, box, effects[index], index == pen->effect, INK_EFFECT);
        if (answer_choice(gui, box, index, effect_name(index))) {
            pen->effect = index;
            give_to_notes(editor, gui, FIELD_EFFECT);
        }
    }
}
