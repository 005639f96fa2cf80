// A PICO-8 console that owns no time and no I/O.
//
//     fc8_console *console = fc8_create(&host);
//     fc8_start(console, cart, "");
//     for (;;) { // sixty times a second
//         fc8_tick(console, &input);
//         fc8_picture_xrgb(console, pixels);
//         play(fc8_sound(console, &count), count);
//     }
//
// Consoles share nothing, so each may run on a thread of its own.
#ifndef FC8_H
#define FC8_H

#include "fc8/cart.h"
#include "fc8/functions.h"
#include "fc8/host.h"
#include "fc8/prompt.h"
#include "fc8/source.h"
#include "fc8/synth.h"
#include "fc8/text.h"
#include "fc8/tokens.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    FC8_WIDTH = 128,
    FC8_HEIGHT = 128,
    FC8_PIXELS = FC8_WIDTH * FC8_HEIGHT,
    FC8_COLOURS = 32,
    FC8_RAM_SIZE = 0x10000,
    FC8_TICK_RATE = 60,
    FC8_SAMPLE_RATE = 22050,
    FC8_MAX_TICK_SAMPLES = 368,
    FC8_PLAYERS = 8,
    FC8_MAX_TYPED = 16,
    FC8_SCANCODES = 256,
    FC8_MENU_ITEMS = 5,
};

enum {
    FC8_LEFT = 1,
    FC8_RIGHT = 2,
    FC8_UP = 4,
    FC8_DOWN = 8,
    FC8_O = 16,
    FC8_X = 32,
    FC8_PAUSE = 64,
};

typedef struct fc8_console fc8_console;

// The devices during one tick. The wheel, the motion and what was typed or pasted count once.
typedef struct {
    uint8_t buttons[FC8_PLAYERS];
    int mouse_x, mouse_y; // in the picture's pixels
    int mouse_buttons;    // 1 left, 2 right, 4 middle
    int wheel;
    int motion_x, motion_y;               // under pointer lock
    uint8_t held_keys[FC8_SCANCODES / 8]; // a bit per USB scancode, lowest first
    uint8_t typed[FC8_MAX_TYPED];         // P8SCII
    int typed_count;
    const char *pasted; // UTF-8, or NULL
} fc8_input;

// Returns NULL if there is no memory. The host table is copied.
FC8_API fc8_console *fc8_create(const fc8_host *host);
FC8_API void fc8_destroy(fc8_console *console);

// Both are for this run and all to come. NULL disconnects.
FC8_API void fc8_connect_pins(fc8_console *console, fc8_pins_callback *exchange, void *user);
FC8_API void fc8_connect_prompt(fc8_console *console, fc8_prompt_callback *answer, void *user);

typedef enum {
    FC8_TIMING_STEADY,    // as the reference for 30 seconds, and exact from then on
    FC8_TIMING_REFERENCE, // PICO-8's web player throughout, whose clock runs 0.024% slow
} fc8_timing;

// For this run, and for each fc8_start() to come. A save state brings its own.
FC8_API void fc8_set_timing(fc8_console *console, fc8_timing timing);
FC8_API fc8_timing fc8_get_timing(const fc8_console *console);

// Powers on with a copy of the cart. `parameter` is stat(6), in UTF-8.
FC8_API void fc8_start(fc8_console *console, const fc8_cart *cart, const char *parameter);

// What happened during a tick.
enum {
    FC8_EVENT_PICTURE = 1,  // the picture changed
    FC8_EVENT_FRAME = 2,    // a frame was shown, finished or not
    FC8_EVENT_PAUSE = 4,    // the pause menu should open
    FC8_EVENT_RESTART = 8,  // run(), load() or a reset began a cart anew
    FC8_EVENT_BUTTONS = 16, // the cart took in the buttons, so a press has been seen
    FC8_EVENT_FLIP = 32,    // the cart finished the frame that was shown
};

// Advances 1/60 s, and returns FC8_EVENT bits.
FC8_API unsigned fc8_tick(fc8_console *console, const fc8_input *input);

// 0xRRGGBB. The last sixteen are the colours that carts call 128 to 143.
FC8_API extern const uint32_t fc8_palette[FC8_COLOURS];

// The picture on display, as indices into fc8_palette, as 0x00RRGGBB, or as RGB565.
FC8_API void fc8_picture(const fc8_console *console, uint8_t pixels[FC8_PIXELS]);
FC8_API void fc8_picture_xrgb(const fc8_console *console, uint32_t pixels[FC8_PIXELS]);
FC8_API void fc8_picture_rgb565(const fc8_console *console, uint16_t pixels[FC8_PIXELS]);

// The last tick's 367 or 368 mono samples.
FC8_API const int16_t *fc8_sound(const fc8_console *console, size_t *count);

typedef enum {
    FC8_RUNNING,
    FC8_ENDED,     // the code ran out or called stop()
    FC8_SHUT_DOWN, // the cart asked to quit
    FC8_FAILED,    // see fc8_failure()
} fc8_phase;

typedef struct {
    fc8_phase phase;
    uint64_t ticks; // run since fc8_start()
    const fc8_cart_key *cart;
    const char *breadcrumb;  // the P8SCII label of the way back to the previous cart, or NULL
    int frame_rate;          // stat(7)
    int32_t cpu, system_cpu; // stat(1) and stat(2) at the end of the last frame, 16.16
    bool wants_devkit;       // mouse and keyboard
    bool wants_pointer_lock;
    bool is_starting; // the cart is about to begin, or to begin again
} fc8_status;

FC8_API fc8_status fc8_get_status(const fc8_console *console);

// Between ticks: memory as peek() and poke() see it, remapped and wrapping at the top. At most
// FC8_RAM_SIZE bytes are moved.
FC8_API void fc8_read_ram(const fc8_console *console, uint16_t address, uint8_t *bytes,
                          size_t size);
FC8_API void fc8_write_ram(fc8_console *console, uint16_t address, const uint8_t *bytes,
                           size_t size);

// Whether fc8_read_ram() from address 0 would give these bytes.
FC8_API bool fc8_ram_equals(const fc8_console *console, const uint8_t bytes[FC8_RAM_SIZE]);

// A line of the cart's code. All text is UTF-8.
typedef struct {
    char file[FC8_NAME_SIZE]; // the included file, or "" for the cart itself
    int line;                 // in that file; of the code, for a cart that is no text file
    int tab, tab_line;        // as PICO-8's editor counts
    char function[64];        // "" at the top level
} fc8_place;

enum { FC8_MAX_CALLS = 16 };

typedef struct {
    bool is_syntax_error;
    fc8_message message;
    fc8_message source_line;
    fc8_place calls[FC8_MAX_CALLS]; // innermost first
    int call_count;
} fc8_error;

// Why the cart failed, or NULL.
FC8_API const fc8_error *fc8_failure(const fc8_console *console);

// Compiles the code and runs none of it. False, with what fc8_failure() would give, if that fails.
FC8_API bool fc8_cart_compiles(const fc8_cart *cart, fc8_error *error);

// The first 4 KiB, in UTF-8, of the text with which the cart called stop(), or "".
FC8_API const char *fc8_stop_message(const fc8_console *console);

// The P8SCII label of the cart's menu item 0 to FC8_MENU_ITEMS - 1, or NULL.
FC8_API const char *fc8_menu_label(const fc8_console *console, int item);

// Between ticks: runs an item's callback for FC8_LEFT, FC8_RIGHT or a confirming button. Returns
// whether the menu stays open.
FC8_API bool fc8_menu_choose(fc8_console *console, int item, unsigned buttons);

// Between ticks: the pause menu's "reset cart", and its breadcrumb.
FC8_API void fc8_reset(fc8_console *console);
FC8_API void fc8_go_back(fc8_console *console);

// Between ticks, while the status says `is_starting`: the cart begins with this one's code and ROM,
// such as a newer version from the disk. Returns whether that changed anything.
FC8_API bool fc8_replace_cart(fc8_console *console, const fc8_cart *cart);

// Between ticks: hands cartdata to the host now, where a loaded state or a restored snapshot would
// do so at the end of the next tick.
FC8_API void fc8_flush_cartdata(fc8_console *console);

// Save states are portable: see docs/save-states.md. Saving returns bytes for fc8_free(), or NULL.
// Loading needs the console started with the same cart; a refused state leaves it as it was.
FC8_API uint8_t *fc8_save_state(const fc8_console *console, size_t *size);
FC8_API bool fc8_load_state(fc8_console *console, const uint8_t *bytes, size_t size,
                            fc8_message *why);

// False, with the reason, where saving would fail for another reason than want of memory.
FC8_API bool fc8_can_save_state(const fc8_console *console, fc8_message *why);

// A snapshot is the console's own memory, for rewind and run-ahead. Copy it before the next tick.
// It means something only to the console that made it, and is not checked.
FC8_API const void *fc8_snapshot(const fc8_console *console, size_t *size);
FC8_API void fc8_restore(fc8_console *console, const void *snapshot, size_t size);

// While profiling, the console counts the cycles that each of the cart's functions spends.
typedef struct {
    fc8_place place;
    uint64_t cycles, system_cycles; // system_cycles is the part spent in drawing and the like
} fc8_profile_row;

FC8_API void fc8_set_profiling(fc8_console *console, bool on);

// Fills in the functions that have cost most since the cart began, in that order, and returns how
// many.
FC8_API size_t fc8_profile(const fc8_console *console, fc8_profile_row *rows, size_t room);

// fc8_host, fc8_input and fc8_status may gain fields at the end. These macros tell the library how
// much of each the program knows. The functions that they hide keep the sizes of version 0.1.0.
FC8_API fc8_console *fc8_create_sized(const fc8_host *host, size_t host_size);
FC8_API unsigned fc8_tick_sized(fc8_console *console, const fc8_input *input, size_t input_size);
FC8_API void fc8_get_status_sized(const fc8_console *console, fc8_status *status, size_t size);

static inline fc8_status fc8_get_status_inline(const fc8_console *console)
{
    fc8_status status;
    fc8_get_status_sized(console, &status, sizeof status);
    return status;
}

#define fc8_create(...) fc8_create_sized(__VA_ARGS__, sizeof(fc8_host))
#define fc8_tick(...) fc8_tick_sized(__VA_ARGS__, sizeof(fc8_input))
#define fc8_get_status(...) fc8_get_status_inline(__VA_ARGS__)

#ifdef __cplusplus
}
#endif

#endif
