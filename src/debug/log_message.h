// The line that a breakpoint logs in place of stopping.
#ifndef FC8_DEBUG_LOG_MESSAGE_H
#define FC8_DEBUG_LOG_MESSAGE_H

#include "base/buffer.h"
#include "fc8/fc8.h"

// With the value or the error of each {expression}, where the innermost call stands.
Buffer log_message_format(fc8_console *console, const char *message);

#endif
