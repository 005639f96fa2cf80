// Sentences for the player. They may quote a cart, so they are made harmless on the way out.
#ifndef FC8_BASE_MESSAGE_H
#define FC8_BASE_MESSAGE_H

#include "fc8/cart.h"

// Both fill in `why`, if there is one, and return false, for `return message_fail(why, ...)`.
__attribute__((format(printf, 2, 3))) bool message_fail(fc8_message *why, const char *format, ...);
bool message_no_memory(fc8_message *why);

// Turns control characters, direction overrides and bytes that are not UTF-8 into "?".
void message_make_plain(char *text);

// The length of the character at `text`, or 0 if it is one of those.
size_t message_plain_length(const unsigned char *text);

#endif
