// What an author reads on the terminal, with places as FILE:LINE for an editor to jump to.
#ifndef FC8_SESSION_DIAGNOSTICS_H
#define FC8_SESSION_DIAGNOSTICS_H

#include "base/terminal.h"
#include "fc8/fc8.h"

// `cart_path` is the file of the cart that is running.
void diagnostics_report_error(const Terminal *terminal, const char *cart_path,
                              const fc8_error *error);
void diagnostics_report_profile(const Terminal *terminal, const char *cart_path,
                                const fc8_console *console);

#endif
