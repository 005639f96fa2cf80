// The studio's picture: a pass over whatever is on show, and none while nothing happens.
#include "studio/desk/cursor.h"
#include "studio/studio_parts.h"

#include <string.h>

// After this the text cursor stops blinking, so that the player can doze.
enum { AWAKE_TICKS = 5 * FC8_TICK_RATE };

void view_wake(Studio *studio)
{
    studio->is_stale = true;
    studio->still_ticks = 0;
}

void view_forget_held(Studio *studio)
{
    Gui *gui = &studio->gui;
    gui->buttons = gui->modifiers = 0;
    memset(gui->keys, 0, sizeof gui->keys);
    view_wake(studio);
}

static void show_work(Studio *studio, Gui *gui)
{
    if (studio->is_in_debugger)
        studio->is_at_prompt = !debugging_show(studio->debugging, gui);
    else if (studio->is_at_prompt)
        prompt_show(studio->prompt, gui);
    else
        desk_show(&studio->desk, gui);
}

// The work under it gets no event, and no mouse to light anything up.
static void show_question(Studio *studio, Gui *gui)
{
    Gui idle = {.canvas = gui->canvas, .x = -FC8_WIDTH, .y = -FC8_HEIGHT};
    show_work(studio, &idle);
    questions_answer(studio, dialog_show(&studio->dialog, gui));
}

void view_pass(Studio *studio, const Event *event)
{
    Gui *gui = &studio->gui;
    gui_begin(gui, &studio->canvas, event);
    if (studio->question)
        show_question(studio, gui);
    else
        show_work(studio, gui);
}

void view_tick(Studio *studio)
{
    Gui *gui = &studio->gui;
    if (gui->is_moving || gui->buttons || studio->samples)
        view_wake(studio);
    if (studio->still_ticks >= AWAKE_TICKS && gui_blinks_on(gui))
        return;
    studio->still_ticks++;
    studio->is_stale = true;
    gui->ticks++;
}

void view_draw(Studio *studio, Canvas *canvas)
{
    if (studio->is_stale)
        view_pass(studio, NULL);
    studio->is_stale = false;
    *canvas = studio->canvas;
    if (!shell_status(studio->host.shell).is_editing)
        return;
    // The prompt's line is usually at the bottom.
    bool shows_prompt = studio->is_at_prompt && !studio->is_in_debugger;
    (shows_prompt ? notice_draw_banner : notice_draw)(studio->host.notice, canvas);
    cursor_draw(canvas, studio->gui.x, studio->gui.y, studio->gui.cursor);
}
