#include "memory/ram.h"

enum { COLOURS = 16, RNG_SIZE = 8, MAX_CURSOR_HIGH = 1 << 20 };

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

void ram_remap(Ram *ram)
{
    memset(ram->page_shift, 0, sizeof ram->page_shift);
    ram->page_shift[RAM_SHEET / RAM_PAGE_SIZE] =
        mapped_address(ram, RAM_SHEET_PAGE, RAM_SHEET) - RAM_SHEET;
    ram->page_shift[RAM_SCREEN / RAM_PAGE_SIZE] =
        mapped_address(ram, RAM_SCREEN_PAGE, RAM_SCREEN) - RAM_SCREEN;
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
    if (stream_is_loading(stream))
        ram_remap(ram);
}

// How many of `size` bytes from `address` lie in its page, and so are stored side by side.
static int run_from(uint16_t address, int size)
{
    int room = RAM_PAGE_SIZE - address % RAM_PAGE_SIZE;
    return size < room ? size : room;
}

void ram_notice_write(Ram *ram, int address, int size)
{
    int end = address + size;
    if (address < RAM_MAP && end > RAM_SHARED) {
        int start = address > RAM_SHARED ? address : RAM_SHARED;
        memcpy(ram->shared_map + (start - RAM_SHARED), ram->bytes + ram_locate(ram, start),
               end - start);
    }
    if (address > RAM_MAP_PAGE || end <= RAM_DISPLAY_PALETTE)
        return;
    if (end > RAM_SHEET_PAGE)
        ram_remap(ram);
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

// How many of the `size` bytes before `end` lie in one page.
static int run_before(uint16_t end, int size)
{
    int room = (uint16_t)(end - 1) % RAM_PAGE_SIZE + 1;
    return size < room ? size : room;
}

void ram_copy(Ram *ram, uint16_t to, uint16_t from, int size)
{
    bool is_backward = to > from && to - from < size; // PICO-8 misses an overlap that wraps
    while (size > 0) {
        int run = is_backward ? run_before(to + size, run_before(from + size, size))
                              : run_from(to, run_from(from, size));
        size -= run;
        int offset = is_backward ? size : 0;
        ram_write(ram, to + offset, ram->bytes + ram_locate(ram, from + offset), run);
        to += is_backward ? 0 : run;
        from += is_backward ? 0 : run;
    }
}
