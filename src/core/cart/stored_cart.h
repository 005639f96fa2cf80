// The .p8.rom and .p8.png formats. Both hold a 32 KiB image: ROM, then the code.
#ifndef FC8_CORE_CART_STORED_CART_H
#define FC8_CORE_CART_STORED_CART_H

#include "fc8/cart.h"

enum {
    STORED_IMAGE_SIZE = 0x8000,
    STORED_CODE_ROOM = STORED_IMAGE_SIZE - FC8_ROM_SIZE,
    // In a picture, these follow the image.
    STORED_VERSION = 0x8000,
    STORED_SAVED_BY = 0x8001, // PICO-8's release, in three bytes, and a letter for the platform
    STORED_SHA1 = 0x8006,     // of the image, or zeros
};

bool stored_cart_is_png(const uint8_t *bytes, size_t size);
bool stored_cart_is_rom(const uint8_t *bytes, size_t size);

// Pads a .p8.rom, which may be cut short or hold only code, to a whole image. Returns where
// its bytes end there.
size_t stored_cart_rom_image(const uint8_t *bytes, size_t size, uint8_t image[STORED_IMAGE_SIZE]);

// Writes the 20 bytes that belong at STORED_SHA1.
void stored_cart_sum(const uint8_t image[STORED_IMAGE_SIZE], uint8_t *sha1);

bool stored_cart_read_png(fc8_cart *cart, const uint8_t *bytes, size_t size, fc8_message *why);
bool stored_cart_read_rom(fc8_cart *cart, const uint8_t *bytes, size_t size, fc8_message *why);

#endif
