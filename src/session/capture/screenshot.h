#ifndef FC8_SESSION_CAPTURE_SCREENSHOT_H
#define FC8_SESSION_CAPTURE_SCREENSHOT_H

#include "fc8/fc8.h"

// Returns a PNG file from malloc(), or NULL if there is no memory.
uint8_t *screenshot_encode(const uint8_t pixels[FC8_PIXELS], int scale, size_t *size);

#endif
