// A file dropped on the window, as serial() gives it to the cart.
#ifndef FC8_SESSION_DROPPED_H
#define FC8_SESSION_DROPPED_H

#include "base/buffer.h"
#include "fc8/cart.h"

// A PNG becomes its width and height, two bytes each, and then the nearest of the sixteen colours
// for each pixel. Holds no bytes, and gives the reason, if the file cannot be offered.
Buffer dropped_read(const char *path, bool *is_image, fc8_message *why);

#endif
