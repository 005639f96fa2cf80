// A whole cart on the clipboard: "[cart]", a .p8.png's bytes in hex and "[/cart]", as PICO-8 writes
// it, or the text of a .p8.
#ifndef FC8_STUDIO_DOCUMENT_CART_TEXT_H
#define FC8_STUDIO_DOCUMENT_CART_TEXT_H

#include "base/buffer.h"

// Whether it begins as either does.
bool cart_text_is_cart(const char *utf8);

// Returns the file's bytes, or NULL bytes and the reason. Blanks among the digits are passed over.
Buffer cart_text_read(const char *utf8, fc8_message *why);

// NULL bytes if there is no memory.
Buffer cart_text_write(const uint8_t *png, size_t size);

#endif
