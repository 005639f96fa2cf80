// Changing a cart while it runs. docs/live-reload.md says what carries over.
#ifndef FC8_LIVE_H
#define FC8_LIVE_H

#include "fc8/fc8.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    FC8_LIVE_RELOADED,
    FC8_LIVE_SYNTAX_ERROR,
    FC8_LIVE_BUSY, // a changed function is running, so a later tick may do
    FC8_LIVE_NEEDS_RESTART,
} fc8_live_outcome;

// Between ticks: the running cart goes on as this edited version of itself. Any other outcome
// leaves the console as it was, and the reason in `why`.
FC8_API fc8_live_outcome fc8_live_reload(fc8_console *console, const fc8_cart *cart,
                                         fc8_error *why);

#ifdef __cplusplus
}
#endif

#endif
