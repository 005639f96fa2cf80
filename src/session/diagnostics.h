// What an author reads on the terminal, with places as FILE:LINE for an editor to jump to.
#ifndef FC8_SESSION_DIAGNOSTICS_H
#define FC8_SESSION_DIAGNOSTICS_H

#include "base/notices.h"
#include "session/config.h"

// The file that the cart includes by that name, or the cart's own for NULL or "".
Path diagnostics_file(const char *cart_path, const char *included);

// `cart_path` is the file of the cart that is running.
void diagnostics_report_error(const Terminal *terminal, const char *cart_path,
                              const fc8_error *error);

// The text with which the cart has called stop(), if any.
void diagnostics_report_stop(const Terminal *terminal, const fc8_console *console);

// In an author's run, warns of each of PICO-8's limits that a cart about to start is over. False if
// the run is strict and there is one.
bool diagnostics_check_limits(const SessionConfig *config, Notices *notices, const char *cart_path,
                              const fc8_cart *cart, fc8_message *why);

#endif
