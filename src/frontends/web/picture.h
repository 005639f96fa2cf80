// Turns the palette's indices into a canvas's pixels.
#ifndef FC8_FRONTENDS_WEB_PICTURE_H
#define FC8_FRONTENDS_WEB_PICTURE_H

#include "fc8/fc8.h"

void picture_to_rgba(uint8_t rgba[FC8_PIXELS * 4], const uint8_t pixels[FC8_PIXELS]);

#endif
