#include "studio/tracker/piano.h"

#include "studio/score/score.h"

#include <string.h>

enum { SCANCODE_A = 4, KEYPAD_MINUS = 86, KEYPAD_PLUS, KEYPAD_1 = 89, KEYPAD_0 = 98 };

static bool take_scancode(Gui *gui, int scancode, unsigned modifiers)
{
    return gui->event.scancode == scancode && gui->modifiers == modifiers &&
           gui_take(gui, EVENT_KEY);
}

bool piano_place(Gui *gui, char key, unsigned modifiers)
{
    static const char by_scancode[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\033\b\t -=[]\\#;'`,.";
    int scancode = SCANCODE_A + (int)(strchr(by_scancode, key) - by_scancode);
    return take_scancode(gui, scancode, modifiers);
}

bool piano_key(Gui *gui, unsigned modifiers, int *semitones)
{
    static const char keys[] = "zsxdcvgbhnjmq2w3er5t6y7ui9o0p";
    for (int index = 0; keys[index]; index++) {
        if (piano_place(gui, keys[index], modifiers)) {
            *semitones = index - SEMITONES;
            return true;
        }
    }
    return false;
}

// Some layouts have their digits under Shift.
static bool take_shifted_or_not(Gui *gui, char key)
{
    return piano_place(gui, key, 0) || piano_place(gui, key, WITH_SHIFT);
}

int piano_digit(Gui *gui)
{
    for (int digit = 0; digit <= LOUDEST_NOTE; digit++)
        if (take_shifted_or_not(gui, (char)('0' + digit)) ||
            take_scancode(gui, digit ? KEYPAD_1 + digit - 1 : KEYPAD_0, 0))
            return digit;
    return -1;
}

int piano_choosing_step(Gui *gui)
{
    if (take_shifted_or_not(gui, '-') || take_scancode(gui, KEYPAD_MINUS, 0))
        return -1;
    return take_shifted_or_not(gui, '=') || take_scancode(gui, KEYPAD_PLUS, 0);
}

int piano_speed_step(Gui *gui)
{
    return take_shifted_or_not(gui, ',') ? -1 : take_shifted_or_not(gui, '.');
}
