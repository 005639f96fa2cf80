// Stopping a cart, running lines of Lua in its globals, and letting it go on.
//
//     fc8_stop(console);
//     fc8_repl *repl = fc8_repl_open(console);
//     fc8_repl_enter(repl, "x=64", 4, pixels, 0);
//     while (fc8_repl_tick(repl, &input) == FC8_LINE_RUNNING)
//         fc8_repl_picture(repl, pixels);
//     fc8_repl_close(repl);
//     fc8_resume(console, false);
#ifndef FC8_REPL_H
#define FC8_REPL_H

#include "fc8/fc8.h"

#ifdef __cplusplus
extern "C" {
#endif

// Between ticks. The phase becomes FC8_ENDED, and ticks change nothing until the cart is resumed.
FC8_API void fc8_stop(fc8_console *console);

// Makes the cart's own stop() do the same, and print nothing. For this run and all to come. Under
// a metamethod that an API function has called, stop() still ends the cart for good.
FC8_API void fc8_keep_stopped_carts(fc8_console *console, bool on);

FC8_API bool fc8_can_resume(const fc8_console *console);

// False if it cannot. For one frame, stat(110) is true and the cart stops at its next flip.
FC8_API bool fc8_resume(fc8_console *console, bool for_one_frame);

// Between ticks: the cart's ROM has been edited. Only the bytes that differ reach the console's ROM
// and memory, so what the cart has poked elsewhere stays.
FC8_API void fc8_edit_rom(fc8_console *console, const uint8_t before[FC8_ROM_SIZE],
                          const uint8_t after[FC8_ROM_SIZE]);

// A line shares the cart's globals and memory, but has a screen, draw state, sound, buttons and
// clock of its own. It can do no more than the cart can.
typedef struct fc8_repl fc8_repl;

// For a cart that has stopped, ended or failed. NULL if its code never compiled, or with no memory.
// Close it before the console is resumed, started, restored or destroyed.
FC8_API fc8_repl *fc8_repl_open(fc8_console *console);
FC8_API void fc8_repl_close(fc8_repl *repl);

typedef enum {
    FC8_LINE_RUNNING,
    FC8_LINE_DONE,
    FC8_LINE_FAILED,    // see fc8_repl_failure()
    FC8_LINE_WANTS_RUN, // it called run() or extcmd("reset"), which is left to the host
    FC8_LINE_LOADED,    // it called load(), and the console is starting that cart
} fc8_line_state;

// Compiles P8SCII, in place of any line that is running. It will begin with a new cart's draw
// state, the picture in the nearest sixteen colours, and the cursor at the left of pixel row `row`.
// What it prints at the cursor has a solid background.
FC8_API fc8_line_state fc8_repl_enter(fc8_repl *repl, const char *code, size_t size,
                                      const uint8_t pixels[FC8_PIXELS], int row);

// Advances the line and its sound by 1/60 s. Returns the state of the last line.
FC8_API fc8_line_state fc8_repl_tick(fc8_repl *repl, const fc8_input *input);

// Ends the line, and the coroutines that it is in, and silences what lines have played.
FC8_API void fc8_repl_break(fc8_repl *repl);

// Its calls are only those of the cart's own functions.
FC8_API const fc8_error *fc8_repl_failure(const fc8_repl *repl);

// The last line's picture, or before any the cart's as far as it was drawn. Returns the cursor's
// row.
FC8_API int fc8_repl_picture(const fc8_repl *repl, uint8_t pixels[FC8_PIXELS]);

// The last tick's samples, or NULL once nothing is playing.
FC8_API const int16_t *fc8_repl_sound(const fc8_repl *repl, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
