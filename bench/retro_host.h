// A small libretro front end with no window, for the benchmark and the tests. libretro's callbacks
// carry no context, so one host is open at a time.
#ifndef FC8_BENCH_RETRO_HOST_H
#define FC8_BENCH_RETRO_HOST_H

#include "fc8/fc8.h"

#include <libretro.h>

enum { RETRO_HOST_MAX_FRAMES = 2048 };

typedef struct {
    // The caller sets these at any time.
    const char *folder;         // for the core's saves and system files
    uint16_t pads[FC8_PLAYERS]; // a bit per RETRO_DEVICE_ID_JOYPAD_*
    int16_t sticks[2][2];       // the first pad's left and right stick, x and y
    int16_t pointer[3];         // by RETRO_DEVICE_ID_POINTER_*
    int16_t mouse[11];          // by RETRO_DEVICE_ID_MOUSE_*
    bool keys[RETROK_LAST];     // as polled
    const char *options;        // such as "key=value other=value", or NULL
    bool have_options_changed;
    bool is_in_netplay; // states are said to be for it
    bool runs_ahead;    // states are said to be for this instance alone
    bool is_basic;      // takes only RGB565, gives no input bitmasks, and takes no memory map

    // What the core has handed over.
    enum retro_pixel_format format;
    unsigned width, height;
    uint8_t picture[FC8_PIXELS * 4];         // rows without padding
    int16_t sound[RETRO_HOST_MAX_FRAMES][2]; // during the last retro_host_run()
    size_t sound_frames;
    fc8_message message; // the last one shown
    bool shut_down;
    retro_keyboard_event_t keyboard;
    struct retro_memory_descriptor memory_map; // its first

    void *library;
    uint8_t *content; // kept, since some cores read it in their first tick
    fc8_message error;
    fc8_message option_value;
    void (*run)(void);
    void (*reset)(void);
    size_t (*serialize_size)(void);
    bool (*serialize)(void *state, size_t size);
    bool (*unserialize)(const void *state, size_t size);
    void *(*memory_data)(unsigned id);
    size_t (*memory_size)(unsigned id);
    void (*set_port_device)(unsigned port, unsigned device);
} RetroHost;

// Loads the core and the cart. If it returns false, `error` says why and nothing is left open.
bool retro_host_open(RetroHost *host, const char *core_path, const char *cart_path);
void retro_host_run(RetroHost *host);
void retro_host_close(RetroHost *host);

#endif
