#ifndef FC8_CORE_CART_PACK_H
#define FC8_CORE_CART_PACK_H

#include "fc8/cart.h"

// Packs at most FC8_CHARACTER_LIMIT characters as "pxa". Returns bytes from malloc(), or NULL if
// there is no memory. They are of use only if they are no more than FC8_PACKED_LIMIT.
uint8_t *pack_code(const char *code, size_t size, size_t *packed_size);

#endif
