// The page's key and mouse events, as the studio's. Each returns whether the studio has taken it.
#include "frontends/web/app.h"
#include "frontends/web/page.h"

#include <string.h>

// `name` is a KeyboardEvent's key.
static int key_of(const char *name, int scancode)
{
    static const struct {
        const char *name;
        int key;
    } named[] = {
        {"Backspace", PRESS_BACKSPACE}, {"Tab", PRESS_TAB},
        {"Enter", PRESS_ENTER},         {"Escape", PRESS_ESCAPE},
        {"Delete", PRESS_DELETE},       {"Insert", PRESS_INSERT},
        {"ArrowLeft", PRESS_LEFT},      {"ArrowRight", PRESS_RIGHT},
        {"ArrowUp", PRESS_UP},          {"ArrowDown", PRESS_DOWN},
        {"Home", PRESS_HOME},           {"End", PRESS_END},
        {"PageUp", PRESS_PAGE_UP},      {"PageDown", PRESS_PAGE_DOWN},
    };
    for (size_t i = 0; i < sizeof named / sizeof *named; i++) {
        if (strcmp(name, named[i].name) == 0)
            return named[i].key;
    }
    if (scancode >= KEY_FUNCTION(1) && scancode <= KEY_FUNCTION(12))
        return PRESS_F1 + scancode - KEY_FUNCTION(1);
    if (scancode >= KEY_LEFT_CONTROL)
        return PRESS_MODIFIER;
    return strlen(name) == 1 ? name[0] : 0;
}

FOR_PAGE bool web_send_key(const char *name, int scancode, unsigned modifiers, bool is_down,
                           bool is_repeat)
{
    Event event = {.kind = is_down ? EVENT_KEY : EVENT_KEY_UP,
                   .modifiers = modifiers,
                   .key = key_of(name, scancode),
                   .scancode = scancode,
                   .is_repeat = is_repeat};
    Trigger plain = {(uint8_t)scancode, MODIFIER_NONE};
    unsigned hotkey = is_down && !(modifiers & (WITH_CTRL | WITH_ALT))
                          ? controls_key_hotkey(shell_controls(app_shell()), scancode, plain)
                          : 0;
    return shell_send(app_shell(), &event, hotkey);
}

FOR_PAGE bool web_send_text(const char *text, unsigned modifiers)
{
    Event event = {.kind = EVENT_TEXT, .modifiers = modifiers & WITH_SHIFT, .text = text};
    return shell_send(app_shell(), &event, 0);
}

// `clicks` is 0 for a release, and with no button it is a move or a turn of the wheel.
FOR_PAGE bool web_send_mouse(int x, int y, unsigned modifiers, unsigned button, int clicks,
                             int wheel)
{
    Event event = {
        .modifiers = modifiers, .x = x, .y = y, .button = button, .clicks = clicks, .wheel = wheel};
    if (button)
        event.kind = clicks ? EVENT_PRESS : EVENT_RELEASE;
    else
        event.kind = wheel ? EVENT_WHEEL : EVENT_MOVE;
    return shell_send(app_shell(), &event, 0);
}
