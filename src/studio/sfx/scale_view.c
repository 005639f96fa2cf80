// An octave of piano keys, on which the scale is chosen.
#include "studio/sfx/parts.h"

#include "studio/tracker/look.h"
#include "studio/widgets/buttons.h"

enum { WHITE_WIDTH = 9, BLACK_WIDTH = 7, BLACK_HEIGHT = 12, BLACK_KEYS = 0x54a };
enum { BUTTON_WIDTH = 18, BUTTON_HEIGHT = 9, BUTTON_GAP = 2, BUTTONS_X = 68 };

static Box key_box(Box box, int pitch)
{
    int white = (pitch + (pitch > 4)) / 2;
    int x = box.x + 2 + white * WHITE_WIDTH;
    if (scale_holds(BLACK_KEYS, pitch))
        return (Box){x + WHITE_WIDTH - 1 - BLACK_WIDTH / 2, box.y + 1, BLACK_WIDTH, BLACK_HEIGHT};
    return (Box){x, box.y + 1, WHITE_WIDTH - 1, box.height - 2};
}

static void draw_keys(const SfxEditor *editor, Canvas *canvas, Box box, Scale keys, int colour)
{
    for (int pitch = 0; pitch < SEMITONES; pitch++) {
        Box key = key_box(box, pitch);
        if (!scale_holds(keys, pitch))
            continue;
        canvas_fill(canvas, key, colour);
        if (scale_holds(editor->scale, pitch))
            canvas_fill(canvas, (Box){key.x + 2, key.y + key.height - 6, key.width - 4, 4},
                        THEME_ERROR);
    }
}

// Black keys lie on top.
static int key_under(const Gui *gui, Box box)
{
    int found = -1;
    for (int pitch = 0; pitch < SEMITONES; pitch++)
        if (box_holds(key_box(box, pitch), gui->x, gui->y) && !scale_holds(BLACK_KEYS, found))
            found = pitch;
    return found;
}

void sfx_show_scale(SfxEditor *editor, Gui *gui, Box box)
{
    int key = key_under(gui, box);
    if (key >= 0 && gui_area(gui, key_box(box, key), pitch_name(key)))
        editor->scale ^= 1U << key;
    draw_keys(editor, gui->canvas, box, ~(Scale)BLACK_KEYS, THEME_HOVER);
    draw_keys(editor, gui->canvas, box, BLACK_KEYS, THEME_WELL);

    const struct {
        const char *label, *hint;
        Scale scale;
    } buttons[] = {
        {"-", "a semitone down", scale_transposed(editor->scale, -1)},
        {"+", "a semitone up", scale_transposed(editor->scale, 1)},
        {"inv", "all the other notes", editor->scale ^ SCALE_CHROMATIC},
        {"dim", "diminished seventh", SCALE_DIMINISHED},
        {"maj", "major", SCALE_MAJOR},
        {"who", "whole tones", SCALE_WHOLE_TONE},
    };
    for (int index = 0; index < (int)(sizeof buttons / sizeof *buttons); index++) {
        Box place = {box.x + BUTTONS_X + index % 3 * (BUTTON_WIDTH + BUTTON_GAP),
                     box.y + BUTTON_GAP + index / 3 * (BUTTON_HEIGHT + BUTTON_GAP), BUTTON_WIDTH,
                     BUTTON_HEIGHT};
        bool is_on = index >= 3 && editor->scale == buttons[index].scale;
        if (gui_text_button(gui, place, buttons[index].label, is_on, buttons[index].hint))
            editor->scale = buttons[index].scale;
    }
}
