// The cart browser: see docs/browser.md.
#ifndef FC8_PLAYER_BROWSER_BROWSER_H
#define FC8_PLAYER_BROWSER_BROWSER_H

#include "bbs/bbs.h"
#include "ui/nav.h"

typedef struct Browser Browser;

// What it points to must outlive the browser.
typedef struct {
    const Home *home;
    Bbs *bbs;      // or NULL
    bool is_kiosk; // it shows only the favourites
} BrowserConfig;

typedef enum {
    BROWSER_STAY,
    BROWSER_PLAY, // see browser_chosen()
    BROWSER_EDIT, // likewise
    BROWSER_STUDIO,
    BROWSER_ASK_ONLINE, // the next step goes on by what the client then is
    BROWSER_OPTIONS,
    BROWSER_CONTROLS,
    BROWSER_SHUTDOWN,
} BrowserAction;

// On a folder or a zip, or with NULL where it was last left. Returns NULL if there is no memory.
Browser *browser_open(const BrowserConfig *config, const char *folder);
void browser_close(Browser *browser);

// Reads the lists anew, for when a cart has been played.
void browser_resume(Browser *browser);

// Goes to the cart, in its folder. A kiosk stays where it is.
void browser_reveal(Browser *browser, const char *cart_path);

// Whether its menu leads there.
void browser_offer_studio(Browser *browser, bool is_offered);

// Once a tick.
BrowserAction browser_step(Browser *browser, const Nav *nav);
void browser_draw(const Browser *browser, Canvas *canvas);

// The cart that the last BROWSER_PLAY or BROWSER_EDIT was about.
const char *browser_chosen(const Browser *browser);

// Whether keys are to type, and not to be buttons.
bool browser_wants_text(const Browser *browser);

// Whether a step with no input will do nothing.
bool browser_is_at_rest(const Browser *browser);

#endif
