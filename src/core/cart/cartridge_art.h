#ifndef FC8_CORE_CART_CARTRIDGE_ART_H
#define FC8_CORE_CART_CARTRIDGE_ART_H

#include "core/cart/picture.h"

// Draws the cartridge, with its label and credits.
void cartridge_art_draw(CartPicture *picture, const fc8_cart *cart);

void cartridge_art_draw_label(CartPicture *picture, const uint8_t label[FC8_LABEL_SIZE]);

#endif
