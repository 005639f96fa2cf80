// The .p8 format.
#ifndef FC8_CORE_CART_TEXT_CART_H
#define FC8_CORE_CART_TEXT_CART_H

#include "fc8/cart.h"

bool text_cart_has_header(const uint8_t *bytes, size_t size);
bool text_cart_has_section(const uint8_t *bytes, size_t size);

// Reads all but the code, which source_read() gathers.
bool text_cart_read_data(fc8_cart *cart, const uint8_t *bytes, size_t size, fc8_message *why);

#endif
