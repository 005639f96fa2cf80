// A console whose host lives in memory, and which sums up all that the cart shows and asks.
#ifndef TESTS_AUTOPLAYER_H
#define TESTS_AUTOPLAYER_H

#include "fc8/fc8.h"

typedef struct {
    fc8_console *console;
    const char *other_code; // of every cart that load() or reload() asks for; NULL for none
    uint32_t sum;           // of the host calls in this tick
    char printed[8192];     // printh(), as far as it fits
} Autoplayer;

// A cart of that code and of patterned data.
fc8_cart *autoplayer_cart(const char *code);

// Makes the console if there is none, and starts such a cart.
void autoplayer_start(Autoplayer *player, const char *code);
void autoplayer_close(Autoplayer *player);

// Plays a tick with buttons that depend on the tick's number, and now and then chooses the first
// menu item. Returns a checksum of the picture, the sound, the status and the host calls.
uint32_t autoplayer_tick(Autoplayer *player);

// Starts `twin` on the code and gives it the player's state. Aborts if that is refused.
void autoplayer_copy(Autoplayer *twin, const Autoplayer *player, const char *code);

// For fuzz targets: plays the code, and aborts unless a restored state then goes on alike.
void autoplayer_fuzz(const char *code, int ticks);

#endif
