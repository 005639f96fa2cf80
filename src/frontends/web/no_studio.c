// In place of studio/, which every exported game would have to carry.
#include "fc8/live.h"
#include "frontends/web/app.h"

const StudioLink *app_studio(void)
{
    return NULL;
}

// In a page only the studio edits a running cart.
fc8_live_outcome fc8_live_reload(fc8_console *console, const fc8_cart *cart, fc8_error *why)
{
    (void)console, (void)cart;
    *why = (fc8_error){.message = {"this player has no live reload"}};
    return FC8_LIVE_NEEDS_RESTART;
}
