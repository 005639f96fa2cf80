#ifndef FC8_COMMANDS_INFO_H
#define FC8_COMMANDS_INFO_H

#include "base/buffer.h"

// Lines of plain text with a cart's title, tokens and sizes. Holds no bytes, and gives the reason,
// if the cart cannot be read.
Buffer info_describe(const char *cart_path, fc8_message *why);

#endif
