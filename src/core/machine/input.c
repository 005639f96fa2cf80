#include "core/machine/input.h"

#include <string.h>

enum {
    DEFAULT_REPEAT_DELAY = 15, // in frames at 30 fps
    DEFAULT_REPEAT_INTERVAL = 4,
    NEVER_REPEAT = 255,
    FORCED_PAUSE_TICKS = FC8_TICK_RATE / 2,
    MOUSE_LEFT = 1,
    MOUSE_RIGHT = 2,
    MOUSE_MIDDLE = 4,
    FIRST_GLYPH = 0x80,
    DELETE = 0x7f,
};

void input_restart(Input *input)
{
    for (Pad *pad = input->pads; pad < input->pads + FC8_PLAYERS; pad++)
        *pad = (Pad){.down = pad->down, .ignored = pad->down};
    input->is_pause_requested = false;
}

static uint8_t buttons_of_clicks(const Mouse *mouse)
{
    unsigned clicks = mouse->place.buttons;
    return (clicks & MOUSE_LEFT ? FC8_X : 0) | (clicks & MOUSE_RIGHT ? FC8_O : 0) |
           (clicks & MOUSE_MIDDLE ? FC8_PAUSE : 0);
}

static int16_t wrapping_sum(int16_t total, int more)
{
    return (int16_t)((unsigned)total + (unsigned)more);
}

static void receive_mouse(Mouse *mouse, const fc8_input *devices)
{
    mouse->place = (MousePlace){(int16_t)devices->mouse_x, (int16_t)devices->mouse_y,
                                (uint8_t)devices->mouse_buttons};
    mouse->gathered.wheel = wrapping_sum(mouse->gathered.wheel, devices->wheel);
    mouse->gathered.x = wrapping_sum(mouse->gathered.x, devices->motion_x);
    mouse->gathered.y = wrapping_sum(mouse->gathered.y, devices->motion_y);
}

// As in PICO-8's editor, a shifted letter types a glyph.
static void receive_character(Input *input, uint8_t character)
{
    if (character == 0 || input->typed_count == INPUT_QUEUE_SIZE - 1)
        return;
    if (character >= 'A' && character <= 'Z')
        character += FIRST_GLYPH - 'A';
    else if (character == DELETE)
        character = '\b';
    input->typed[(input->typed_first + input->typed_count++) % INPUT_QUEUE_SIZE] = character;
}

void input_receive(Input *input, const fc8_input *devices)
{
    receive_mouse(&input->mouse, devices);
    for (int player = 0; player < FC8_PLAYERS; player++) {
        Pad *pad = &input->pads[player];
        pad->down = devices->buttons[player];
        bool middle_click = player == 0 && (input->mouse.place.buttons & MOUSE_MIDDLE);
        pad->ignored &= pad->down | (middle_click ? FC8_PAUSE : 0);
    }
    input->pause_ticks = devices->buttons[0] & FC8_PAUSE ? input->pause_ticks + 1 : 0;

    memcpy(input->held_keys, devices->held_keys, sizeof input->held_keys);
    for (int i = 0; i < devices->typed_count && i < FC8_MAX_TYPED; i++)
        receive_character(input, devices->typed[i]);
}

static int16_t repeat_frames(int setting, int otherwise, int frame_rate)
{
    return (int16_t)((setting ? setting : otherwise) * frame_rate / 30);
}

static void update_pad(Pad *pad, uint8_t held, const Ram *ram, int frame_rate)
{
    int delay = ram->bytes[RAM_REPEAT_DELAY];
    pad->pressed = held & ~pad->held;
    pad->held = held;
    for (int button = 0; held >> button; button++) {
        int16_t *wait = &pad->frames_to_repeat[button];
        if (!(held >> button & 1))
            continue;
        if (pad->pressed >> button & 1)
            *wait = (int16_t)(repeat_frames(delay, DEFAULT_REPEAT_DELAY, frame_rate) + 1);
        if (*wait == 1)
            pad->pressed |= 1 << button;
        // This only stops the count, so a repeat that is due stays due. See
        // registers/never-repeating-stops-the-count.
        if (delay == NEVER_REPEAT)
            continue;
        if (*wait > 0 && --*wait == 0)
            *wait =
                repeat_frames(ram->bytes[RAM_REPEAT_INTERVAL], DEFAULT_REPEAT_INTERVAL, frame_rate);
    }
}

// See registers/poked-button-bits-stay.
static void set_register(Ram *ram, int player, uint8_t buttons)
{
    ram->bytes[RAM_BUTTONS + player] = buttons | (ram->poked_buttons[player] & ~GAME_BUTTONS);
}

static uint8_t buttons_now(const Input *input, const Ram *ram, int player)
{
    unsigned clicks_count = DEVKIT_ENABLED | DEVKIT_CLICKS_ARE_BUTTONS;
    uint8_t down = input->pads[player].down;
    if (player == 0 && (ram->bytes[RAM_DEVKIT] & clicks_count) == clicks_count)
        down |= buttons_of_clicks(&input->mouse);
    return down & ~input->pads[player].ignored;
}

void input_update_buttons(Input *input, Ram *ram, int frame_rate)
{
    for (int player = 0; player < FC8_PLAYERS; player++) {
        Pad *pad = &input->pads[player];
        update_pad(pad, buttons_now(input, ram, player), ram, frame_rate);
        set_register(ram, player, pad->held);
    }
    input->mouse.motion = input->mouse.gathered;
    input->mouse.gathered = (MouseMotion){0};
}

void input_refresh_held(const Input *input, Ram *ram)
{
    for (int player = 0; player < FC8_PLAYERS; player++)
        set_register(ram, player, buttons_now(input, ram, player));
}

bool input_wants_pause(Input *input, Ram *ram, bool frame_ended)
{
    Pad *pad = &input->pads[0];
    if (input->pause_ticks <= FORCED_PAUSE_TICKS && !(frame_ended && input->is_pause_requested)) {
        if (!frame_ended || !(pad->held & ~pad->ignored & FC8_PAUSE))
            return false;
        if (ram->bytes[RAM_SUPPRESS_PAUSE] == 1) {
            ram->bytes[RAM_SUPPRESS_PAUSE] = 0;
            pad->ignored |= FC8_PAUSE;
            return false;
        }
    }
    input->pause_ticks = 0;
    input->is_pause_requested = false;
    for (int player = 0; player < FC8_PLAYERS; player++)
        input->pads[player].ignored = UINT8_MAX; // whichever of them closes the menu
    return true;
}

int input_take_mouse_changes(Input *input)
{
    MousePlace now = input->mouse.place;
    MousePlace before = input->mouse.last_asked_place;
    input->mouse.last_asked_place = now;
    return (now.x != before.x) | (now.y != before.y) << 1 | (now.buttons != before.buttons) << 2;
}

bool input_take_typed(Input *input, char *character)
{
    if (input->typed_count == 0)
        return false;
    input->typed_count--;
    *character = (char)input->typed[input->typed_first++];
    return true;
}

static void stream_pad(Pad *pad, Stream *stream)
{
    STREAM_FIELD(stream, pad->down, 0, UINT8_MAX);
    STREAM_FIELD(stream, pad->ignored, 0, UINT8_MAX);
    STREAM_FIELD(stream, pad->held, 0, UINT8_MAX);
    STREAM_FIELD(stream, pad->pressed, 0, UINT8_MAX);
    for (int button = 0; button < INPUT_BUTTONS; button++)
        STREAM_FIELD(stream, pad->frames_to_repeat[button], 0, INT16_MAX);
}

static void stream_place(MousePlace *place, Stream *stream)
{
    STREAM_FIELD(stream, place->x, INT16_MIN, INT16_MAX);
    STREAM_FIELD(stream, place->y, INT16_MIN, INT16_MAX);
    STREAM_FIELD(stream, place->buttons, 0, UINT8_MAX);
}

static void stream_motion(MouseMotion *motion, Stream *stream)
{
    STREAM_FIELD(stream, motion->wheel, INT16_MIN, INT16_MAX);
    STREAM_FIELD(stream, motion->x, INT16_MIN, INT16_MAX);
    STREAM_FIELD(stream, motion->y, INT16_MIN, INT16_MAX);
}

void input_stream(Input *input, Stream *stream)
{
    for (int player = 0; player < FC8_PLAYERS; player++)
        stream_pad(&input->pads[player], stream);
    STREAM_FIELD(stream, input->pause_ticks, 0, UINT8_MAX);
    STREAM_FIELD(stream, input->is_pause_requested, 0, 1);
    stream_place(&input->mouse.place, stream);
    stream_place(&input->mouse.last_asked_place, stream);
    stream_motion(&input->mouse.gathered, stream);
    stream_motion(&input->mouse.motion, stream);
    stream_bytes(stream, input->held_keys, sizeof input->held_keys);
    stream_bytes(stream, input->typed, sizeof input->typed);
    STREAM_FIELD(stream, input->typed_first, 0, INPUT_QUEUE_SIZE - 1);
    STREAM_FIELD(stream, input->typed_count, 0, INPUT_QUEUE_SIZE - 1);
}
