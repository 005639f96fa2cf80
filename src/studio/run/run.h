// The document as a running cart: starting it, stopping it, typed lines, and going on.
//
// The cart has a player's session and no more. It can change the open cart as it can in PICO-8, by
// cstore() and extcmd("label"), and both can be undone.
#ifndef FC8_STUDIO_RUN_RUN_H
#define FC8_STUDIO_RUN_RUN_H

#include "session/session.h"
#include "studio/debugging/hold.h"
#include "studio/project/project.h"

// Starts as all zeroes but for the first three, and must not move.
typedef struct {
    Project *project;
    SessionConfig config;
    SessionSetup setup;

    Session *session; // or NULL
    fc8_repl *repl;   // while it is stopped, if its code compiled
    Hold hold;        // while it is on, there is no repl and the cart is not playing
    bool is_playing;
    bool is_for_one_frame, has_called_stop;
    bool owes_edits; // a hold keeps them waiting for the next frame
    bool is_blank;   // it has none of the code, and is only for typed lines
    CartInMemory cart;
    Path parameter;
    uint8_t rom[FC8_ROM_SIZE]; // the document's, as the console last got it
    uint64_t code_revision;    // the document's, likewise
} Run;

// The cart's file, or one in `folder` that stands for it while it is untitled.
Path run_cart_path(const Run *run, const char *folder);

// `parameter` is UTF-8, or "" for the command line's.
bool run_start(Run *run, const char *folder, const char *parameter, fc8_message *why);
void run_close(Run *run);

// Also for a cart that has ended by itself.
void run_stop(Run *run);

// It goes on with the sprites, map and sounds that have been edited since, and after
// run_reload_live() with the code too.
bool run_can_resume(const Run *run);
void run_resume(Run *run, bool for_one_frame);
void run_reload_live(Run *run);
bool run_has_old_code(const Run *run);

// Turns the hold on, for a cart that has begun.
void run_hold(Run *run);
void run_tick_hold(Run *run);
void run_follow_hold(Run *run); // after each tick, also of the player's

// Makes `repl` ready for a line, with no globals but the API's if no cart has run.
bool run_prepare_line(Run *run, const char *folder, fc8_message *why);
fc8_line_state run_tick_line(Run *run, const fc8_input *input);

#endif
