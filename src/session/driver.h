// Lets a debugger take a session's steps. It may leave one unfinished, or take the console into the
// past; the session has then lent it the console, and stands still.
#ifndef FC8_SESSION_DRIVER_H
#define FC8_SESSION_DRIVER_H

#include "session/session.h"

// A tick, or else a menu choice.
typedef struct {
    bool is_tick;
    fc8_input input;
    int item;
    unsigned buttons;
} Step;

// Returns what fc8_tick() or fc8_menu_choose() does.
unsigned step_take(fc8_console *console, const Step *step);

typedef struct {
    void *user;
    // In place of step_take(). No step waits for a missing part.
    unsigned (*take_step)(void *user, const Step *step);
    // session_tick() while the console is lent.
    unsigned (*go_on)(void *user);
    // The player is about to act on the cart: finish any step, and end the loan.
    void (*give_back)(void *user);
} SessionDriver;

// Between steps. NULL for none.
fc8_console *session_set_driver(Session *session, const SessionDriver *driver);

void session_lend(Session *session, bool is_lent);

// Once the loan has ended: the step that take_step() left unfinished has this result.
unsigned session_end_step(Session *session, const Step *step, unsigned result);

// The console is at the start of an earlier step, which is now the unfinished one.
void session_return_to(Session *session, const Step *step);

// The file of the cart that is running.
Path session_running_path(Session *session);

#endif
