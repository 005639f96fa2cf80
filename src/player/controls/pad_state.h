// What one pad's buttons and sticks come to: the console's buttons, or a mouse.
#ifndef FC8_PLAYER_CONTROLS_PAD_STATE_H
#define FC8_PLAYER_CONTROLS_PAD_STATE_H

#include "player/controls/bindings.h"
#include "player/controls/pointer.h"

#define PAD_DPAD (PAD_BIT(PAD_UP) | PAD_BIT(PAD_DOWN) | PAD_BIT(PAD_LEFT) | PAD_BIT(PAD_RIGHT))

typedef enum { PAD_MOUSE_STICK, PAD_MOUSE_DPAD, PAD_MOUSE_OFF, PAD_MOUSE_MODES } PadMouse;

typedef struct {
    uint32_t held;
    uint32_t in_chords;  // pressed while Select was held, and so not the game's
    Stick sticks[2];     // left and right
    unsigned directions; // of the left stick
    bool is_pointing;    // it last moved the mouse, so A and B click
} PadState;

static inline uint32_t pad_plain_buttons(const PadState *pad)
{
    return pad->held & ~pad->in_chords;
}

// Axes 0 and 1 are the left stick's x and y, 2 and 3 the right one's. Returns whether the
// directions changed.
bool pad_move_axis(PadState *pad, int axis, int value);

unsigned pad_game_buttons(const PadState *pad, const Bindings *bindings, PadMouse mouse);
unsigned pad_clicks(const PadState *pad, PadMouse mouse);

// One tick of moving the mouse.
void pad_steer_pointer(PadState *pad, Pointer *pointer, PadMouse mouse);

#endif
