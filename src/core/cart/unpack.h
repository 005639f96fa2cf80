// The three ways in which a .p8.png or .p8.rom holds its code: plain, ":c:" and "pxa".
#ifndef FC8_CORE_CART_UNPACK_H
#define FC8_CORE_CART_UNPACK_H

#include "fc8/cart.h"

bool unpack_is_packed(const uint8_t *stored, size_t size);

// Returns the code from malloc(), with a zero after it, or NULL and the reason.
char *unpack_code(const uint8_t *stored, size_t size, size_t *code_size, fc8_message *why);

#endif
