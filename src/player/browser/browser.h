// The cart browser: see docs/browser.md.
#ifndef FC8_PLAYER_BROWSER_BROWSER_H
#define FC8_PLAYER_BROWSER_BROWSER_H

#include "storage/home.h"
#include "ui/menu.h"

typedef struct Browser Browser;

typedef enum {
    BROWSER_STAY,
    BROWSER_PLAY, // see browser_chosen()
    BROWSER_OPTIONS,
    BROWSER_CONTROLS,
    BROWSER_SHUTDOWN,
} BrowserAction;

// A kiosk shows only the favourites. A NULL folder means the root path. The home must outlive the
// browser. Returns NULL if there is no memory.
Browser *browser_open(const Home *home, bool is_kiosk, const char *folder);
void browser_close(Browser *browser);

// Reads the lists anew, for when a cart has been played.
void browser_resume(Browser *browser);

// Once a tick.
BrowserAction browser_step(Browser *browser, const Nav *nav);
void browser_draw(Browser *browser, Canvas *canvas);

// The path of the cart or folder under the cursor, or "".
const char *browser_chosen(const Browser *browser);

// Whether the picture will stay as it is until a button is pressed.
bool browser_is_at_rest(const Browser *browser);

#endif
