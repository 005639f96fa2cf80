#include "studio/widgets/gui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { BLINK_TICKS = 24 };

static void follow_mouse(Gui *gui, const Event *event)
{
    gui->x = event->x;
    gui->y = event->y;
    if (event->kind == EVENT_PRESS)
        gui->buttons |= event->button;
    else if (event->kind == EVENT_RELEASE)
        gui->buttons &= ~event->button;
}

static void follow_key(Gui *gui, const Event *event)
{
    uint8_t *byte = &gui->keys[event->scancode / 8 % (int)sizeof gui->keys];
    int bit = 1 << event->scancode % 8;
    *byte = (uint8_t)(event->kind == EVENT_KEY ? *byte | bit : *byte & ~bit);
    if (event->kind == EVENT_KEY)
        gui->ticks = 0;
}

void gui_begin(Gui *gui, Canvas *canvas, const Event *event)
{
    if (!gui->buttons)
        gui->captor = (Box){0};
    gui->canvas = canvas;
    gui->event = event ? *event : (Event){.kind = EVENT_NONE};
    gui->hint[0] = '\0';
    gui->cursor = CURSOR_ARROW;
    gui->is_moving = false;
    if (!event)
        return;
    gui->modifiers = event->modifiers;
    if (event->kind >= EVENT_PRESS)
        follow_mouse(gui, event);
    else if (event->kind == EVENT_KEY || event->kind == EVENT_KEY_UP)
        follow_key(gui, event);
}

bool gui_take(Gui *gui, EventKind kind)
{
    if (gui->event.kind != kind)
        return false;
    gui->event.kind = EVENT_NONE;
    return true;
}

bool gui_key(Gui *gui, int key, unsigned modifiers)
{
    return gui->event.key == key && gui->modifiers == modifiers && gui_take(gui, EVENT_KEY);
}

bool gui_typed(Gui *gui, const char *utf8)
{
    return gui->event.kind == EVENT_TEXT && strcmp(gui->event.text, utf8) == 0 &&
           gui_take(gui, EVENT_TEXT);
}

bool gui_is_captor(const Gui *gui, Box box)
{
    return memcmp(&gui->captor, &box, sizeof box) == 0;
}

bool gui_hovers(const Gui *gui, Box box)
{
    return box_holds(box, gui->x, gui->y) && (gui->captor.width == 0 || gui_is_captor(gui, box));
}

unsigned gui_press(Gui *gui, Box box)
{
    if (!gui_hovers(gui, box) || !gui_take(gui, EVENT_PRESS))
        return 0;
    gui->captor = box;
    gui->press_x = gui->x;
    gui->press_y = gui->y;
    gui->ticks = 0;
    return gui->event.button;
}

unsigned gui_drag(Gui *gui, Box box)
{
    bool drags = gui_press(gui, box) || (gui_is_captor(gui, box) && gui_take(gui, EVENT_MOVE));
    return drags ? gui->buttons : 0;
}

bool gui_release(Gui *gui, Box box)
{
    return gui_is_captor(gui, box) && gui_take(gui, EVENT_RELEASE);
}

int gui_wheel(Gui *gui, Box box)
{
    return gui_hovers(gui, box) && gui_take(gui, EVENT_WHEEL) ? gui->event.wheel : 0;
}

bool gui_holds_key(const Gui *gui, int scancode)
{
    return gui->keys[scancode / 8] >> scancode % 8 & 1;
}

bool gui_blinks_on(const Gui *gui)
{
    return gui->ticks / BLINK_TICKS % 2 == 0;
}

void gui_hint(Gui *gui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(gui->hint, sizeof gui->hint, format, arguments);
    va_end(arguments);
}
