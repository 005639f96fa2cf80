#include "studio/widgets/buttons.h"

#include "base/clamp.h"

#include <stdio.h>
#include <string.h>

enum { PIXELS_PER_STEP = 2, SHIFT_STEP = 4 };

void gui_draw_icon(Canvas *canvas, int x, int y, Icon icon, int colour)
{
    for (int column = 0; *icon; icon++, column++) {
        if (*icon == '#') {
            canvas_dot(canvas, x + column, y, colour);
        } else if (*icon == ' ') {
            column = -1;
            y++;
        }
    }
}

void gui_draw_outline(Canvas *canvas, Box box, int colour)
{
    canvas_fill(canvas, (Box){box.x, box.y, box.width, 1}, colour);
    canvas_fill(canvas, (Box){box.x, box.y + box.height - 1, box.width, 1}, colour);
    canvas_fill(canvas, (Box){box.x, box.y, 1, box.height}, colour);
    canvas_fill(canvas, (Box){box.x + box.width - 1, box.y, 1, box.height}, colour);
}

static void offer(Gui *gui, Box box, const char *hint)
{
    if (!gui_hovers(gui, box))
        return;
    gui->cursor = CURSOR_HAND;
    if (hint)
        gui_hint(gui, "%s", hint);
}

unsigned gui_area(Gui *gui, Box box, const char *hint)
{
    offer(gui, box, hint);
    return gui_press(gui, box);
}

static int button_colour(const Gui *gui, Box box, bool is_on)
{
    if (is_on)
        return THEME_ON;
    return gui_hovers(gui, box) ? THEME_HOVER : THEME_BAR_TEXT;
}

unsigned gui_icon_button(Gui *gui, Box box, Icon icon, bool is_on, const char *hint)
{
    int width = (int)strcspn(icon, " ");
    int height = ((int)strlen(icon) + 1) / (width + 1);
    gui_draw_icon(gui->canvas, box.x + (box.width - width) / 2, box.y + (box.height - height) / 2,
                  icon, button_colour(gui, box, is_on));
    return gui_area(gui, box, hint);
}

static void draw_centred(Canvas *canvas, Box box, const char *text, int colour)
{
    canvas_text(canvas, box.x + (box.width + 1 - canvas_text_width(text)) / 2,
                box.y + (box.height - FC8_GLYPH_HEIGHT) / 2, text, colour);
}

unsigned gui_text_button(Gui *gui, Box box, const char *label, bool is_on, const char *hint)
{
    canvas_fill_rounded(gui->canvas, box, is_on ? THEME_ON : THEME_WELL);
    int colour = gui_hovers(gui, box) ? THEME_HOVER : THEME_TEXT;
    draw_centred(gui->canvas, box, label, is_on ? THEME_WELL : colour);
    return gui_area(gui, box, hint);
}

// A value outside the style's range is left alone until the author changes it.
static int turn_number(Gui *gui, Box box, int value, NumberStyle style)
{
    int step = gui->modifiers & (WITH_SHIFT | WITH_CTRL) ? SHIFT_STEP : 1;
    unsigned button = gui_area(gui, box, style.hint);
    int wheel = gui_wheel(gui, box);
    if (button)
        value = gui->press_value = value + (button == MOUSE_RIGHT ? -step : step);
    else if (wheel)
        value += wheel * step;
    else if (gui_drag(gui, box))
        value =
            gui->press_value + (gui->x - gui->press_x + gui->press_y - gui->y) / PIXELS_PER_STEP;
    else
        return value;
    return clamp(value, style.least, style.most);
}

int gui_number(Gui *gui, Box box, int value, NumberStyle style)
{
    value = turn_number(gui, box, value, style);
    char text[16];
    snprintf(text, sizeof text, style.format, value);
    canvas_fill(gui->canvas, box, THEME_WELL);
    draw_centred(gui->canvas, box, text, gui_hovers(gui, box) ? THEME_HOVER : THEME_TEXT);
    return value;
}
