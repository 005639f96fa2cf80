#ifndef FC8_CORE_CART_CREDITS_H
#define FC8_CORE_CART_CREDITS_H

#include "base/lines.h"
#include "fc8/cart.h"

// The comments on the code's first two lines, which PICO-8 prints on the cartridge. Each is empty
// where there is none.
void credits_find(const fc8_cart *cart, Span lines[2]);

// Fills in the cart's title and author from its code.
void credits_read(fc8_cart *cart);

#endif
