// The 64 KiB that carts peek and poke, and the names of its registers.
#ifndef FC8_CORE_MEMORY_RAM_H
#define FC8_CORE_MEMORY_RAM_H

#include "base/little_endian.h"
#include "base/stream.h"
#include "fc8/host.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    RAM_SIZE = 0x10000,
    RAM_PAGE_SIZE = 0x2000, // the sprite sheet and the screen are remapped by such pages
    RAM_PAGES = RAM_SIZE / RAM_PAGE_SIZE,

    RAM_SHEET = 0x0000,
    RAM_SHARED = 0x1000, // the lower half of both the sprite sheet and the map
    RAM_MAP = 0x2000,
    RAM_SPRITE_FLAGS = 0x3000,
    RAM_MUSIC = 0x3100,
    RAM_SFX = 0x3200,
    RAM_USER = 0x4300,
    RAM_FONT = 0x5600,
    RAM_CARTDATA = 0x5e00,
    RAM_DRAW_PALETTE = 0x5f00,
    RAM_DISPLAY_PALETTE = 0x5f10,
    RAM_CLIP = 0x5f20,
    RAM_CURSOR_HOME = 0x5f24,
    RAM_PEN = 0x5f25,
    RAM_CURSOR = 0x5f26,
    RAM_CAMERA = 0x5f28,
    RAM_DISPLAY_MODE = 0x5f2c,
    RAM_DEVKIT = 0x5f2d,
    RAM_KEEP_ON_END = 0x5f2e,
    RAM_AUDIO_PAUSE = 0x5f2f,
    RAM_SUPPRESS_PAUSE = 0x5f30,
    RAM_FILL_PATTERN = 0x5f31,
    RAM_FILL_FLAGS = 0x5f33,
    RAM_COLOUR_FLAGS = 0x5f34,
    RAM_LINE_INVALID = 0x5f35,
    RAM_MISC_FLAGS = 0x5f36,
    RAM_EDITOR_FLAGS = 0x5f37,
    RAM_TLINE_WRAP = 0x5f38,
    RAM_TLINE_OFFSET = 0x5f3a,
    RAM_LINE_END = 0x5f3c,
    RAM_AUDIO_EFFECTS = 0x5f40,
    RAM_RNG = 0x5f44,
    RAM_BUTTONS = 0x5f4c,
    RAM_SHEET_PAGE = 0x5f54,
    RAM_SCREEN_PAGE = 0x5f55,
    RAM_MAP_PAGE = 0x5f56,
    RAM_MAP_WIDTH = 0x5f57,
    RAM_PRINT_DEFAULTS = 0x5f58,
    RAM_SHEET_OUTSIDE = 0x5f59, // what sget(), mget() and pget() give under MISC_OUTSIDE_VALUES
    RAM_MAP_OUTSIDE = 0x5f5a,
    RAM_SCREEN_OUTSIDE = 0x5f5b,
    RAM_REPEAT_DELAY = 0x5f5c,
    RAM_REPEAT_INTERVAL = 0x5f5d,
    RAM_BITPLANES = 0x5f5e,
    RAM_SCANLINE_MODE = 0x5f5f,
    RAM_SECOND_PALETTE = 0x5f60,
    RAM_SCANLINE_BITS = 0x5f70,
    RAM_GPIO = 0x5f80,
    RAM_SCREEN = 0x6000,
    RAM_UPPER = 0x8000,
};

enum { RAM_SHARED_SIZE = RAM_MAP - RAM_SHARED };

typedef struct {
    fc8_pins_callback *exchange; // or NULL
    void *user;
} PinsLink;

typedef struct Ram {
    uint8_t bytes[RAM_SIZE]; // as stored, before remapping
    // The map's own copy of what was last written at RAM_SHARED. It parts from the sprite sheet
    // when that is remapped or drawn on, so write there only with the functions below.
    uint8_t shared_map[RAM_SHARED_SIZE];
    // The cursor and its home are wider than their registers: each is its byte plus 256 times this,
    // by address from RAM_CURSOR_HOME. Writing the byte clears it.
    int32_t cursor_high[RAM_CAMERA - RAM_CURSOR_HOME];
    // What was written to each pad's register beyond GAME_BUTTONS. It stays, but presses nothing.
    uint8_t poked_buttons[RAM_SHEET_PAGE - RAM_BUTTONS];
    int screen; // which one is at RAM_SCREEN: see screens.h
    struct SpareScreens *spare_screens;
    const PinsLink *pins; // or NULL
    // Derived by ram_remap(): what to add to an address in each page to find its byte.
    int32_t page_shift[RAM_PAGES];
    // A bit for each page. PICO-8 moves an upper page to its video memory when the sheet or the
    // screen first uses it, and back when the map does. A cart sees only what each move costs.
    uint8_t video_pages;
    unsigned page_moves;      // counts them, and wraps
    bool wrote_hidden_colour; // to the display palette, since display_tick() last looked
} Ram;

enum {
    TRANSPARENT_COLOUR = 0x10, // in the draw palette
    HIDDEN_COLOUR = 0x80,      // in a display palette: colours 128 to 143
    GAME_BUTTONS = 0x3f,       // in a pad's register
};

// Call after a write to `bytes` that may have touched RAM_SHEET_PAGE to RAM_MAP_PAGE.
void ram_remap(Ram *ram);

void ram_stream(Ram *ram, Stream *stream);

// Does what else PICO-8 does when a cart writes `size` bytes from `address`, within one page.
void ram_notice_write(Ram *ram, int address, int size);

// Tells the host of `count` pins that were written, and lets it set any.
void ram_exchange_pins(Ram *ram, int first, int count);

// Gives 0x5f00 to 0x5f7f their power-on values, but for the cursor and the RNG's state.
void ram_reset_registers(Ram *ram);

typedef enum { PALETTE_DRAW, PALETTE_DISPLAY, PALETTE_SECOND, PALETTES } Palette;

void ram_reset_palette(Ram *ram, Palette palette);

// These see memory as a cart does: remapped, and wrapping at the top. `size` is at most RAM_SIZE.
void ram_read(const Ram *ram, uint16_t address, uint8_t *bytes, int size);
void ram_write(Ram *ram, uint16_t address, const uint8_t *bytes, int size);
void ram_fill(Ram *ram, uint16_t address, uint8_t value, int size);
void ram_copy(Ram *ram, uint16_t to, uint16_t from, int size);
bool ram_equals(const Ram *ram, const uint8_t bytes[RAM_SIZE]);

// Where in `bytes` the byte lies that a cart sees at `address`.
static inline int ram_locate(const Ram *ram, uint16_t address)
{
    return address + ram->page_shift[address / RAM_PAGE_SIZE];
}

static inline uint8_t ram_peek(const Ram *ram, uint16_t address)
{
    return ram->bytes[ram_locate(ram, address)];
}

static inline int16_t ram_peek2(const Ram *ram, uint16_t address)
{
    return (int16_t)(ram_peek(ram, address) | ram_peek(ram, (uint16_t)(address + 1)) << 8);
}

static inline int32_t ram_peek4(const Ram *ram, uint16_t address)
{
    if (address % RAM_PAGE_SIZE <= RAM_PAGE_SIZE - 4)
        return (int32_t)load32(ram->bytes + ram_locate(ram, address));
    uint8_t bytes[4];
    ram_read(ram, address, bytes, 4);
    return (int32_t)load32(bytes);
}

// Whether a write is no more than that: within one page, and with nothing to notice.
static inline bool ram_is_plain(uint16_t address, int size)
{
    int end = address + size;
    return address % RAM_PAGE_SIZE + size <= RAM_PAGE_SIZE &&
           (address >= RAM_SCREEN || end <= RAM_SHARED ||
            (address >= RAM_MAP && end <= RAM_DISPLAY_PALETTE));
}

static inline void ram_poke(Ram *ram, uint16_t address, uint8_t value)
{
    ram->bytes[ram_locate(ram, address)] = value;
    if (address >= RAM_SHARED && address < RAM_MAP)
        ram->shared_map[address - RAM_SHARED] = value;
    else if (address >= RAM_DISPLAY_PALETTE && address < RAM_SCREEN)
        ram_notice_write(ram, address, 1);
}

#endif
