// Writes .p8.rom and .p8.png files: see fc8_cart_write() and fc8_cart_rewrite().
#ifndef FC8_CORE_CART_STORED_WRITER_H
#define FC8_CORE_CART_STORED_WRITER_H

#include "fc8/cart.h"

uint8_t *stored_write_rom(const fc8_cart *cart, size_t *size, fc8_message *why);
uint8_t *stored_write_png(const fc8_cart *cart, size_t *size, fc8_message *why);

uint8_t *stored_rewrite_rom(const uint8_t *bytes, size_t size, const uint8_t *rom, size_t *new_size,
                            fc8_message *why);
uint8_t *stored_rewrite_png(const uint8_t *bytes, size_t size, const uint8_t *rom,
                            const uint8_t *label, size_t *new_size, fc8_message *why);

#endif
