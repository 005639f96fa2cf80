// How a debugger that is worked from outside the window takes hold of the shell's game.
#ifndef FC8_PLAYER_DEBUGGING_H
#define FC8_PLAYER_DEBUGGING_H

#include "session/session.h"

typedef enum {
    GRIP_NONE,
    GRIP_CLOSING, // it is waiting for the cart's code to run, which no menu may keep it from
    GRIP_HOLDING, // the cart stands still, and a click is for the debugger
} Grip;

typedef struct DebuggerLink {
    void (*attach)(Session *session);
    void (*detach)(void);
    Grip (*grip)(void);
    void (*click)(int x, int y);
} DebuggerLink;

#endif
