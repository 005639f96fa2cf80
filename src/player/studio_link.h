// The shell and the studio. The studio lies above the player, so the shell is given it as a table.
//
// A cart that is run from the studio is played as any other, in a session that the studio lends.
#ifndef FC8_PLAYER_STUDIO_LINK_H
#define FC8_PLAYER_STUDIO_LINK_H

#include "player/shell.h"
#include "session/session.h"
#include "ui/notice.h"

typedef struct Studio Studio;

// All of it outlives the studio.
typedef struct {
    Shell *shell;
    const Desktop *desktop;
    const SessionConfig *session;
    SessionSetup setup;                  // what the shell offers a game
    Notice *notice;                      // the studio draws it, unless a screen is open
    void (*hand_over)(const char *path); // a page downloads that file or folder; NULL elsewhere
} StudioHost;

struct StudioLink {
    Studio *(*open)(const StudioHost *host); // NULL if there is no memory
    void (*close)(Studio *studio);

    // It comes on show, with this cart, or with NULL as it was left.
    void (*enter)(Studio *studio, const char *cart);
    // The lent session has stopped, or is wanted no more. The studio is on show again.
    void (*take_back)(Studio *studio);
    void (*lose_focus)(Studio *studio);
    // Where it may not, it asks the author, and calls shell_quit() itself.
    bool (*may_quit)(Studio *studio);

    // While the cart plays it takes only a few keys. Returns whether it has taken the event.
    bool (*handle)(Studio *studio, const Event *event);
    void (*obey)(Studio *studio, unsigned hotkeys);
    // Also while it is not on show, and then with NULL.
    void (*tick)(Studio *studio, const Nav *nav);
    void (*draw)(Studio *studio, Canvas *canvas);
    const int16_t *(*sound)(const Studio *studio, size_t *count);
};

// For the studio to call.
void shell_borrow_session(Shell *shell, Session *session);
void shell_return_session(Shell *shell);     // calls take_back()
bool shell_is_in_studio(const Shell *shell); // also while its cart plays
void shell_show_studio(Shell *shell, const char *cart);
void shell_show_browser(Shell *shell, const char *folder); // NULL for where that was
void shell_show_controls(Shell *shell);

#endif
