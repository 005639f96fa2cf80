// Carts that are in the middle of something at the end of nearly every tick, and that print what
// they find afterwards.
#ifndef FC8_TESTS_SUPPORT_INTERRUPTED_CARTS_H
#define FC8_TESTS_SUPPORT_INTERRUPTED_CARTS_H

enum { INTERRUPTED_CARTS = 14 };

extern const struct InterruptedCart {
    const char *name, *code;
} interrupted_carts[INTERRUPTED_CARTS];

// What the multicart one loads.
#define INTERRUPTED_OTHER_CART                                                                     \
    "function _update60() poke(0x8000,@0x8000+1) printh(stat(6)..stat(100)..@0x8000) end"

#endif
