#include "core/memory/ram.h"

#include <stdlib.h>

enum {
    COLOURS = 16,
    RNG_SIZE = 8,
    UPPER_PAGES = 0xf0,
    BLOCK_SIZE = 256,
    MAX_CURSOR_HIGH = 1 << 20
};

// Any other value of a page register, or a page that the map reaches, means the default.
static int mapped_address(const Ram *ram, int page_register, int standard)
{
    int address = ram->bytes[page_register] << 8;
    int map = ram->bytes[RAM_MAP_PAGE] << 8;
    if (address == RAM_SHEET || address == RAM_SCREEN)
        return address;
    bool is_upper_page = address >= RAM_UPPER && address % RAM_PAGE_SIZE == 0;
    bool meets_map = map >= RAM_UPPER && map < address + RAM_PAGE_SIZE;
    return is_upper_page && !meets_map ? address : standard;
}

// See registers/upper-pages-cost-cycles-to-move.
static void move_pages(Ram *ram, int sheet, int screen)
{
    int map = ram->bytes[RAM_MAP_PAGE] << 8;
    unsigned pages = ram->video_pages | 1U << sheet / RAM_PAGE_SIZE | 1U << screen / RAM_PAGE_SIZE;
    pages &= UPPER_PAGES;
    if (map >= RAM_UPPER)
        pages &= (1U << map / RAM_PAGE_SIZE) - 1;
    ram->page_moves += (unsigned)__builtin_popcount(pages ^ ram->video_pages);
    ram->video_pages = (uint8_t)pages;
}

void ram_remap(Ram *ram)
{
    int sheet = mapped_address(ram, RAM_SHEET_PAGE, RAM_SHEET);
    int screen = mapped_address(ram, RAM_SCREEN_PAGE, RAM_SCREEN);
    memset(ram->page_shift, 0, sizeof ram->page_shift);
    ram->page_shift[RAM_SHEET / RAM_PAGE_SIZE] = sheet - RAM_SHEET;
    ram->page_shift[RAM_SCREEN / RAM_PAGE_SIZE] = screen - RAM_SCREEN;
    move_pages(ram, sheet, screen);
}

void ram_reset_palette(Ram *ram, Palette palette)
{
    static const uint16_t addresses[PALETTES] = {RAM_DRAW_PALETTE, RAM_DISPLAY_PALETTE,
                                                 RAM_SECOND_PALETTE};
    static const uint8_t colours[PALETTES][COLOURS] = {
        {TRANSPARENT_COLOUR, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
        {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
        {0x00, 0x01, 0x12, 0x13, 0x24, 0x15, 0xd6, 0x67, 0x48, 0x49, 0x9a, 0x3b, 0xdc, 0x5d, 0x8e,
         0xef},
    };
    memcpy(ram->bytes + addresses[palette], colours[palette], COLOURS);
}

void ram_reset_registers(Ram *ram)
{
    uint8_t *bytes = ram->bytes;
    memset(ram->poked_buttons, 0, sizeof ram->poked_buttons);
    memset(bytes + RAM_CAMERA, 0, RAM_RNG - RAM_CAMERA);
    memset(bytes + RAM_RNG + RNG_SIZE, 0, RAM_GPIO - RAM_RNG - RNG_SIZE);
    for (Palette palette = 0; palette < PALETTES; palette++)
        ram_reset_palette(ram, palette);
    bytes[RAM_CLIP] = bytes[RAM_CLIP + 1] = 0;
    bytes[RAM_CLIP + 2] = bytes[RAM_CLIP + 3] = 128;
    bytes[RAM_PEN] = 6;
    bytes[RAM_SCREEN_PAGE] = RAM_SCREEN >> 8;
    bytes[RAM_MAP_PAGE] = RAM_MAP >> 8;
    bytes[RAM_MAP_WIDTH] = 128;
    bytes[RAM_BITPLANES] = 0xff;
    ram_remap(ram);
}

void ram_stream(Ram *ram, Stream *stream)
{
    stream_bytes(stream, ram->bytes, sizeof ram->bytes);
    stream_bytes(stream, ram->shared_map, sizeof ram->shared_map);
    for (int i = 0; i < RAM_CAMERA - RAM_CURSOR_HOME; i++)
        STREAM_FIELD(stream, ram->cursor_high[i], -MAX_CURSOR_HIGH, MAX_CURSOR_HIGH);
    STREAM_FIELD(stream, ram->wrote_hidden_colour, false, true);
    if (stream->version >= 2) {
        STREAM_FIELD(stream, ram->video_pages, 0, UPPER_PAGES);
        stream_bytes(stream, ram->poked_buttons, sizeof ram->poked_buttons);
    } else {
        ram->video_pages = UPPER_PAGES; // moving them cost nothing then
        memset(ram->poked_buttons, 0, sizeof ram->poked_buttons);
    }
    if (stream_is_loading(stream))
        ram_remap(ram);
}

// How many of `size` bytes from `address` lie in its page, and so are stored side by side. A run
// also ends at the map's register, since pages move with each byte that is written.
static int run_from(uint16_t address, int size)
{
    int room = RAM_PAGE_SIZE - address % RAM_PAGE_SIZE;
    if (address < RAM_MAP_PAGE && address + room > RAM_MAP_PAGE)
        room = RAM_MAP_PAGE - address;
    return size < room ? size : room;
}

void ram_exchange_pins(Ram *ram, int first, int count)
{
    if (ram->pins && ram->pins->exchange)
        ram->pins->exchange(ram->pins->user, ram->bytes + RAM_GPIO, first, count);
}

void ram_notice_write(Ram *ram, int address, int size)
{
    int end = address + size;
    if (address < RAM_SCREEN && end > RAM_GPIO) {
        int start = address > RAM_GPIO ? address : RAM_GPIO;
        ram_exchange_pins(ram, start - RAM_GPIO, end - start);
    }
    if (address < RAM_MAP && end > RAM_SHARED) {
        int start = address > RAM_SHARED ? address : RAM_SHARED;
        memcpy(ram->shared_map + (start - RAM_SHARED), ram->bytes + ram_locate(ram, start),
               end - start);
    }
    if (address > RAM_MAP_PAGE || end <= RAM_DISPLAY_PALETTE)
        return;
    if (end > RAM_SHEET_PAGE)
        ram_remap(ram);
    for (int at = address > RAM_BUTTONS ? address : RAM_BUTTONS; at < end && at < RAM_SHEET_PAGE;
         at++)
        ram->poked_buttons[at - RAM_BUTTONS] = ram->bytes[at] & ~GAME_BUTTONS;
    int first = address > RAM_DISPLAY_PALETTE ? address : RAM_DISPLAY_PALETTE;
    for (int at = first; at < end && at < RAM_CAMERA; at++) {
        if (at < RAM_CLIP)
            ram->wrote_hidden_colour |= (ram->bytes[at] & HIDDEN_COLOUR) != 0;
        else if (at >= RAM_CURSOR_HOME)
            ram->cursor_high[at - RAM_CURSOR_HOME] = 0;
    }
}

void ram_read(const Ram *ram, uint16_t address, uint8_t *bytes, int size)
{
    for (int run; size > 0; size -= run, bytes += run, address += run) {
        run = run_from(address, size);
        memcpy(bytes, ram->bytes + ram_locate(ram, address), run);
    }
}

bool ram_equals(const Ram *ram, const uint8_t bytes[RAM_SIZE])
{
    for (int page = 0; page < RAM_SIZE; page += RAM_PAGE_SIZE)
        if (memcmp(bytes + page, ram->bytes + ram_locate(ram, (uint16_t)page), RAM_PAGE_SIZE) != 0)
            return false;
    return true;
}

void ram_write(Ram *ram, uint16_t address, const uint8_t *bytes, int size)
{
    for (int run; size > 0; size -= run, bytes += run, address += run) {
        run = run_from(address, size);
        memmove(ram->bytes + ram_locate(ram, address), bytes, run);
        ram_notice_write(ram, address, run);
    }
}

void ram_fill(Ram *ram, uint16_t address, uint8_t value, int size)
{
    for (int run; size > 0; size -= run, address += run) {
        run = run_from(address, size);
        memset(ram->bytes + ram_locate(ram, address), value, run);
        ram_notice_write(ram, address, run);
    }
}

// The same for the bytes before `end`.
static int run_before(uint16_t end, int size)
{
    int room = (uint16_t)(end - 1) % RAM_PAGE_SIZE + 1;
    if (end > RAM_MAP_PAGE && end - room < RAM_MAP_PAGE)
        room = end - RAM_MAP_PAGE;
    return size < room ? size : room;
}

static void copy_run(Ram *ram, uint16_t to, uint16_t from, int size)
{
    const uint8_t *source = ram->bytes + ram_locate(ram, from);
    int gap = ram_locate(ram, to) - ram_locate(ram, from);
    if (gap == to - from || gap <= 0 || gap >= size) {
        ram_write(ram, to, source, size);
        return;
    }
    for (int i = 0; i < size; i++)
        ram_poke(ram, (uint16_t)(to + i), source[i]);
}

// How many of `size` bytes lie in one block, from `address` on or before it.
static int in_block(uint16_t address, int size, bool is_backward)
{
    int room = is_backward ? (uint8_t)(address - 1) + 1 : BLOCK_SIZE - (uint8_t)address;
    return size < room ? size : room;
}

// PICO-8 copies block by block, and goes by the addresses. So it misses an overlap that wraps or
// comes of remapping, which smears: see registers/a-long-overlap-that-wraps-smears and
// registers/an-overlap-through-remapping-smears. Only then do the blocks show.
void ram_copy(Ram *ram, uint16_t to, uint16_t from, int size)
{
    bool is_backward = to > from;
    bool smears =
        abs(to - from) >= size && (abs((int16_t)(to - from)) < size ||
                                   abs(ram_locate(ram, to) - ram_locate(ram, from)) < size);
    while (size > 0) {
        int run = is_backward ? run_before(to + size, run_before(from + size, size))
                              : run_from(to, run_from(from, size));
        int edge = is_backward ? size : 0;
        if (smears)
            run = in_block(to + edge, in_block(from + edge, run, is_backward), is_backward);
        size -= run;
        int offset = is_backward ? size : 0;
        copy_run(ram, to + offset, from + offset, run);
        to += is_backward ? 0 : run;
        from += is_backward ? 0 : run;
    }
}
