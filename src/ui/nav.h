// The buttons that work menus, from the keyboard and all pads together.
#ifndef FC8_UI_NAV_H
#define FC8_UI_NAV_H

#include "fc8/fc8.h"

enum {
    NAV_LEFT = FC8_LEFT,
    NAV_RIGHT = FC8_RIGHT,
    NAV_UP = FC8_UP,
    NAV_DOWN = FC8_DOWN,
    NAV_CONFIRM = FC8_O,
    NAV_BACK = FC8_X,      // also Escape and Backspace
    NAV_START = FC8_PAUSE, // Start, Enter or P
    NAV_SELECT = 1 << 7,   // Select or Space
    NAV_PAGE_UP = 1 << 8,  // also the left shoulder
    NAV_PAGE_DOWN = 1 << 9,
};

enum { NAV_REPEAT_DELAY = 18, NAV_REPEAT_INTERVAL = 4, NAV_BOUNCE_TICKS = 8 };

// Starts as all zeroes.
typedef struct {
    unsigned pressed; // this tick: new presses, and repeats of held directions and pages
    unsigned held;
    int held_ticks;    // since the last new press
    int start_settles; // ticks until Start counts again
} Nav;

// Call once a tick, also while no menu is open, so that a button held from before is no press.
void nav_update(Nav *nav, unsigned held);

#endif
