// Immediate-mode widgets. A screen is one function that both draws and answers the event in hand:
// it is called for each event, and once more with none for the picture that is shown.
//
//     if (gui_icon_button(gui, box, ICON_PENCIL, tool == DRAW, "draw") || gui_key(gui, 'd', 0))
//         tool = DRAW;
//
// A widget that takes the event leaves EVENT_NONE in its place.
#ifndef FC8_STUDIO_WIDGETS_GUI_H
#define FC8_STUDIO_WIDGETS_GUI_H

#include "ui/canvas.h"
#include "ui/event.h"

// The studio's theme.
enum {
    THEME_BAR = 1,       // along the top and the bottom
    THEME_BAR_TEXT = 13, // also an icon that is off
    THEME_BAR_BRIGHT = 7,
    THEME_DESK = 21, // around the work
    THEME_WELL = 0,  // behind it, and behind numbers
    THEME_FAINT = 22,
    THEME_TEXT = 6,
    THEME_HOVER = 7,
    THEME_ON = 10,
    THEME_SELECTION = 28,
    THEME_WARNING = 9,
    THEME_ERROR = 8,
};

enum { HINT_SIZE = 64 };

typedef enum { CURSOR_ARROW, CURSOR_HAND, CURSOR_CROSS, CURSOR_TEXT, CURSOR_NONE } CursorShape;

// Starts as all zeroes.
typedef struct {
    Canvas *canvas;
    Event event;

    // As of that event.
    int x, y;
    unsigned buttons, modifiers;
    uint8_t keys[FC8_SCANCODES / 8]; // held, by scancode
    int ticks;                       // for what blinks

    // The widget in which the held button was pressed has the mouse until its release.
    Box captor;
    int press_x, press_y;
    int press_value; // for the captor's own use

    // What this pass wants shown.
    char hint[HINT_SIZE]; // P8SCII, for the bottom bar
    CursorShape cursor;
    bool is_moving; // it must be drawn again, however long the author does nothing
} Gui;

// Before each pass. `event` is NULL for the one that is shown.
void gui_begin(Gui *gui, Canvas *canvas, const Event *event);

// Each of these takes the event if it is that one. A key has exactly these modifiers.
bool gui_take(Gui *gui, EventKind kind);
bool gui_key(Gui *gui, int key, unsigned modifiers);
bool gui_typed(Gui *gui, const char *utf8); // for such as "<", wherever a layout has them
unsigned gui_press(Gui *gui, Box box);      // the button, or 0; the box captures the mouse
unsigned gui_drag(Gui *gui, Box box);       // the held buttons at that press and each move
bool gui_release(Gui *gui, Box box);        // of a press in the box
int gui_wheel(Gui *gui, Box box);

bool gui_hovers(const Gui *gui, Box box); // not while another widget has the mouse
bool gui_is_captor(const Gui *gui, Box box);
bool gui_holds_key(const Gui *gui, int scancode);
bool gui_blinks_on(const Gui *gui);

__attribute__((format(printf, 2, 3))) void gui_hint(Gui *gui, const char *format, ...);

#endif
