// Writes .p8 files: see fc8_cart_write() and fc8_cart_rewrite().
#ifndef FC8_CORE_CART_TEXT_WRITER_H
#define FC8_CORE_CART_TEXT_WRITER_H

#include "fc8/cart.h"

uint8_t *text_write_cart(const fc8_cart *cart, size_t *size, fc8_message *why);

// `old` is what the bytes hold.
uint8_t *text_rewrite_cart(const fc8_cart *old, const uint8_t *bytes, size_t size,
                           const uint8_t *rom, const uint8_t *label, size_t *new_size,
                           fc8_message *why);

#endif
