// What an sfx has besides its notes: number, speed, loop and filters.
#include "studio/sfx/parts.h"

#include "base/clamp.h"
#include "studio/audition/audition.h"
#include "studio/tracker/look.h"
#include "studio/tracker/piano.h"
#include "studio/widgets/buttons.h"

enum { HEADER_Y = 10, HEADER_HEIGHT = 7, FILTERS_Y = 108, FILTER_HEIGHT = 7 };

static Box header_box(int x, int width)
{
    return (Box){x, HEADER_Y, width, HEADER_HEIGHT};
}

void sfx_choose(SfxEditor *editor, int sfx)
{
    Workspace *workspace = editor->workspace;
    if (sfx == workspace->sfx)
        return;
    if (audition_holds_waveform(workspace->audition))
        audition_stop(workspace->audition);
    workspace->sfx = sfx;
    editor->tracker.has_selection = false;
}

static void show_number(SfxEditor *editor, Gui *gui)
{
    int step = gui->modifiers & (WITH_SHIFT | WITH_CTRL) ? 4 : 1;
    int sfx = editor->workspace->sfx + piano_choosing_step(gui);
    if (gui_icon_button(gui, header_box(0, 7), ICON_LEFT, false, "previous sfx (-)"))
        sfx -= step;
    if (gui_icon_button(gui, header_box(18, 7), ICON_RIGHT, false, "next sfx (+)"))
        sfx += step;
    NumberStyle style = {0, SFX_COUNT - 1, "%02d", "sfx number"};
    sfx_choose(editor, gui_number(gui, header_box(7, 11), clamp(sfx, 0, SFX_COUNT - 1), style));
}

static void show_timing(SfxEditor *editor, Gui *gui)
{
    Workspace *workspace = editor->workspace;
    const Sfx *sfx = edited_sfx(editor);
    canvas_text(gui->canvas, 29, HEADER_Y + 1, "spd", THEME_TEXT);
    NumberStyle style = {1, SLOWEST_SPEED, "%02d", "time per note (< and >)"};
    int speed = gui_number(gui, header_box(42, 15), sfx->speed, style) + piano_speed_step(gui);
    if (speed != sfx->speed)
        sfx_edit_speed(workspace->document, workspace->sfx, speed);

    bool is_length = sfx->loop_start && !sfx->loop_end;
    canvas_text(gui->canvas, is_length ? 67 : 63, HEADER_Y + 1, is_length ? "len" : "loop",
                THEME_TEXT);
    style = (NumberStyle){0, LAST_LOOP_NOTE, "%02d", "loop start, or alone a length"};
    int start = gui_number(gui, header_box(80, 13), sfx->loop_start, style);
    style.hint = "loop end (a releases it)";
    int end = gui_number(gui, header_box(95, 13), sfx->loop_end, style);
    sfx_edit_loop(workspace->document, workspace->sfx, start, end);
}

void sfx_show_header(SfxEditor *editor, Gui *gui)
{
    static const Icon wave = ".##...... #..#....# ....#..#. .....##..";
    Workspace *workspace = editor->workspace;
    show_number(editor, gui);
    bool is_waveform = sfx_is_waveform(edited_sfx(editor));
    if (!is_waveform)
        show_timing(editor, gui);
    else if (gui_text_button(gui, header_box(29, 21), "bass", sfx_is_bass(edited_sfx(editor)),
                             "an octave lower"))
        sfx_edit_toggle_bass(workspace->document, workspace->sfx);

    if ((is_waveform || workspace->sfx < SFX_INSTRUMENTS) &&
        gui_icon_button(gui, header_box(115, 12), wave, is_waveform,
                        "a drawn waveform instrument")) {
        audition_stop(workspace->audition);
        sfx_edit_toggle_waveform(workspace->document, workspace->sfx);
    }
}

// A left click turns it up and a right click down, and both go round.
static uint8_t show_filter(Gui *gui, Box box, const char *name, const char *hint, int level,
                           int most)
{
    unsigned button = gui_text_button(gui, box, name, level > 0, hint);
    int width = (box.width - 2) / most;
    for (int pip = 0; pip < most; pip++)
        canvas_fill(gui->canvas,
                    (Box){box.x + 2 + pip * width, box.y + box.height + 1, width - 2, 1},
                    pip < level ? THEME_ON : THEME_WELL);
    if (button)
        level += button == MOUSE_RIGHT ? most : 1;
    return (uint8_t)(level % (most + 1));
}

static Box filter_box(int x, int width)
{
    return (Box){x, FILTERS_Y, width, FILTER_HEIGHT};
}

void sfx_show_filters(SfxEditor *editor, Gui *gui)
{
    bool is_press = gui->event.kind == EVENT_PRESS;
    Filters now = sfx_filters(edited_sfx(editor));
    now.noiz =
        show_filter(gui, filter_box(1, 19), "noiz", "white noise for instrument 6", now.noiz, 1);
    now.buzz = show_filter(gui, filter_box(22, 19), "buzz", "a harsher wave", now.buzz, 1);
    now.detune = show_filter(gui, filter_box(43, 27), "detune", "a second voice: near, or far",
                             now.detune, 2);
    now.reverb =
        show_filter(gui, filter_box(71, 27), "reverb", "an echo: short, or long", now.reverb, 2);
    now.dampen = show_filter(gui, filter_box(99, 27), "dampen", "less treble", now.dampen, 2);
    // Only after a click, since not every byte is spelt as fc8 would spell it.
    if (is_press && gui->event.kind == EVENT_NONE)
        sfx_edit_filters(editor->workspace->document, editor->workspace->sfx, now);
}
