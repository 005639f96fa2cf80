// A first cart that is open in an editor. It stands in for its file, which need not exist.
#ifndef FC8_STORAGE_DRIVE_CART_IN_MEMORY_H
#define FC8_STORAGE_DRIVE_CART_IN_MEMORY_H

#include "fc8/cart.h"

typedef struct {
    void *user;
    fc8_cart *(*read)(void *user, fc8_message *why); // for fc8_cart_free()
    void (*store)(void *user, size_t address, const uint8_t *bytes, size_t size);
    void (*set_label)(void *user, const uint8_t label[FC8_LABEL_SIZE]);
} CartInMemory;

#endif
