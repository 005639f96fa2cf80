// The picture on display: a copy of the screen and its registers from when a frame was last shown.
// All zero is a black picture.
#ifndef FC8_CORE_GFX_DISPLAY_H
#define FC8_CORE_GFX_DISPLAY_H

#include "core/gfx/gfx.h"
#include "fc8/fc8.h"

typedef struct {
    uint8_t palette[GFX_COLOURS];
    uint8_t second_palette[GFX_COLOURS];
    uint8_t scanline_bits[GFX_SIZE / 8];
    uint8_t mode, scanline_mode;
    uint8_t scramble; // 0, or which of the patterns, from 1
} DisplaySettings;

typedef struct Display {
    uint8_t screen[RAM_PAGE_SIZE];
    DisplaySettings settings;
    // PICO-8 scrambles its picture for a moment after the first use of a hidden colour or a
    // scanline mode. It does so once: run() and load() must leave this count alone.
    int ticks_since_secret;
    int clock; // ticks since power-on, wrapped. It picks the pattern
} Display;

// Shows a frame. Returns whether the picture may have changed.
bool display_latch(Display *display, const Ram *ram);

// Call at the end of every tick.
void display_tick(Display *display, Ram *ram);

void display_indexed(const Display *display, uint8_t pixels[FC8_PIXELS]);
void display_xrgb(const Display *display, uint32_t pixels[FC8_PIXELS]);
void display_rgb565(const Display *display, uint16_t pixels[FC8_PIXELS]);

// The pixel of the screen, as y * GFX_SIZE + x, that a display mode shows at a place.
int display_source_pixel(uint8_t mode, int x, int y);

void display_stream(Display *display, Stream *stream);

#endif
