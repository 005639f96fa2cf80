// Buttons, mouse and keyboard as the cart sees them.
#ifndef FC8_CORE_MACHINE_INPUT_H
#define FC8_CORE_MACHINE_INPUT_H

#include "base/stream.h"
#include "core/memory/ram.h"
#include "fc8/fc8.h"

enum { INPUT_BUTTONS = 8, INPUT_QUEUE_SIZE = 256 };

// The bits of RAM_DEVKIT.
enum { DEVKIT_ENABLED = 1, DEVKIT_CLICKS_ARE_BUTTONS = 2, DEVKIT_POINTER_LOCK = 4 };

typedef struct {
    uint8_t down;    // on the device
    uint8_t ignored; // until released: down since before the cart began or the menu closed
    uint8_t held;    // as of the last _update_buttons()
    uint8_t pressed; // likewise: newly held, or repeating
    int16_t frames_to_repeat[INPUT_BUTTONS];
} Pad;

typedef struct {
    int16_t x, y;
    uint8_t buttons;
} MousePlace;

typedef struct {
    int16_t wheel, x, y;
} MouseMotion;

typedef struct {
    MousePlace place, last_asked_place;
    MouseMotion gathered, motion; // since the last frame began, and during the one before
} Mouse;

typedef struct {
    Pad pads[FC8_PLAYERS];
    uint8_t pause_ticks;     // for how long the pause button has been down
    bool is_pause_requested; // by extcmd()
    Mouse mouse;
    uint8_t held_keys[FC8_SCANCODES / 8];
    uint8_t typed[INPUT_QUEUE_SIZE]; // a ring
    uint8_t typed_first, typed_count;
} Input;

// When a cart starts anew. At power-on, Input is all zeros first.
void input_restart(Input *input);

// Once a tick, before the cart runs.
void input_receive(Input *input, const fc8_input *devices);

// What _update_buttons() does. `frame_rate` is 15, 30 or 60.
void input_update_buttons(Input *input, Ram *ram, int frame_rate);

// What a flip does under the main loop: btn() catches up with the devices, but btnp() does not.
void input_refresh_held(const Input *input, Ram *ram);

// Once a tick, after the cart has run: whether the pause menu should open. A press counts when the
// frame that saw it has ended, since until then the cart may suppress it.
bool input_wants_pause(Input *input, Ram *ram, bool frame_ended);

// What btn() sees. A cart may poke the six game buttons.
static inline unsigned input_held(const Input *input, const Ram *ram, int player)
{
    return (ram->bytes[RAM_BUTTONS + player] & GAME_BUTTONS) |
           (input->pads[player].held & ~GAME_BUTTONS);
}

// What has changed since the last call: 1 x, 2 y, 4 buttons.
int input_take_mouse_changes(Input *input);

// Takes the oldest typed character. False if there is none.
bool input_take_typed(Input *input, char *character);

void input_stream(Input *input, Stream *stream);

#endif
