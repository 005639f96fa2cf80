#include "core/gfx/display.h"

#include "core/gfx/expand.h"
#include "core/gfx/lanes.h"
#include "core/memory/screens.h"

// PICO-8's colours, CC0 by Lexaloffle.
const uint32_t fc8_palette[FC8_COLOURS] = {
    0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f, 0xc2c3c7, 0xfff1e8,
    0xff004d, 0xffa300, 0xffec27, 0x00e436, 0x29adff, 0x83769c, 0xff77a8, 0xffccaa,
    0x291814, 0x111d35, 0x422136, 0x125359, 0x742f29, 0x49333b, 0xa28879, 0xf3ef7d,
    0xbe1250, 0xff6c24, 0xa8e72e, 0x00b543, 0x065ab5, 0x754665, 0xff6e59, 0xff9d81,
};

enum {
    SCANLINE_SWAP = 0x10,     // marked rows use the second palette
    SCANLINE_MASK = 0x20,     // in the stretched left half, so does what the right half marks
    SCANLINE_GRADIENT = 0x30, // plus a colour, which runs through the second palette
    SCRAMBLE_TICKS = 8,
    SCRAMBLE_PATTERNS = 19,
    PATTERN_TICKS = 4 * FC8_TICK_RATE,
    CLOCK_PERIOD = SCRAMBLE_PATTERNS * PATTERN_TICKS,
    CLOCK_AT_POWER_ON = 7 * PATTERN_TICKS + 6, // the-scrambled-pattern-changes-every-four-seconds
    HIDDEN_INDEX = 16,                         // in fc8_palette
    LAST = GFX_SIZE - 1,
};

typedef enum { KEEP, STRETCH, MIRROR, FLIP } Fold;

// What a display mode does to each axis, after swapping them or not.
typedef struct {
    Fold across, down;
    bool swaps;
} Layout;

static Layout layout_of(uint8_t mode)
{
    static const Layout plain[8] = {
        [1] = {STRETCH, KEEP, false}, [2] = {KEEP, STRETCH, false}, [3] = {STRETCH, STRETCH, false},
        [5] = {MIRROR, KEEP, false},  [6] = {KEEP, MIRROR, false},  [7] = {MIRROR, MIRROR, false},
    };
    static const Layout turned[8] = {
        [1] = {FLIP, KEEP, false}, [2] = {KEEP, FLIP, false}, [3] = {FLIP, FLIP, false},
        [5] = {KEEP, FLIP, true},  [6] = {FLIP, FLIP, false}, [7] = {FLIP, KEEP, true},
    };
    if (mode & 0x38)
        return plain[0];
    return mode & 0x80 ? turned[mode & 7] : plain[mode & 7];
}

static int unfold(Fold fold, int place)
{
    switch (fold) {
    case STRETCH:
        return place / 2;
    case MIRROR:
        return gfx_min(place, LAST - place);
    case FLIP:
        return LAST - place;
    default:
        return place;
    }
}

static bool uses_scanlines(const DisplaySettings *settings)
{
    return settings->scanline_mode == SCANLINE_SWAP ||
           (settings->scanline_mode & 0xf0) == SCANLINE_GRADIENT;
}

static bool uses_mask(const DisplaySettings *settings)
{
    return settings->scanline_mode == SCANLINE_MASK && settings->mode == 1;
}

bool display_latch(Display *display, const Ram *ram)
{
    DisplaySettings now = {
        .mode = ram->bytes[RAM_DISPLAY_MODE],
        .scanline_mode = ram->bytes[RAM_SCANLINE_MODE],
    };
    if (display->ticks_since_secret > 0 && display->ticks_since_secret <= SCRAMBLE_TICKS)
        now.scramble = 1 + (display->clock + CLOCK_AT_POWER_ON) % CLOCK_PERIOD / PATTERN_TICKS;
    memcpy(now.palette, ram->bytes + RAM_DISPLAY_PALETTE, GFX_COLOURS);
    memcpy(now.second_palette, ram->bytes + RAM_SECOND_PALETTE, GFX_COLOURS);
    memcpy(now.scanline_bits, ram->bytes + RAM_SCANLINE_BITS, sizeof now.scanline_bits);
    // The display follows the screen to the sprite sheet, but not to upper memory.
    bool is_sheet = ram_locate(ram, RAM_SCREEN) == RAM_SHEET;
    const uint8_t *screen = is_sheet ? ram->bytes + RAM_SHEET : screens_first(ram);
    if (memcmp(&now, &display->settings, sizeof now) == 0 &&
        memcmp(display->screen, screen, RAM_PAGE_SIZE) == 0)
        return false;
    display->settings = now;
    memcpy(display->screen, screen, RAM_PAGE_SIZE);
    return true;
}

void display_tick(Display *display, Ram *ram)
{
    bool has_begun = display->ticks_since_secret > 0 || ram->wrote_hidden_colour ||
                     uses_scanlines(&display->settings) || uses_mask(&display->settings);
    if (has_begun && display->ticks_since_secret <= SCRAMBLE_TICKS)
        display->ticks_since_secret++;
    ram->wrote_hidden_colour = false;
    display->clock = (display->clock + 1) % CLOCK_PERIOD;
}

static int index_of_entry(int entry)
{
    return (entry & 15) + (entry & HIDDEN_COLOUR ? HIDDEN_INDEX : 0);
}

// The index in fc8_palette that a colour shows as in row `y` of the screen.
static int index_of(const DisplaySettings *settings, int colour, int y)
{
    int is_marked = settings->scanline_bits[y / 8] >> y % 8 & 1;
    int entry = settings->palette[colour];
    if (settings->scanline_mode == SCANLINE_SWAP && is_marked)
        entry = settings->second_palette[colour];
    else if (settings->scanline_mode == SCANLINE_GRADIENT + colour)
        entry = settings->second_palette[(y / 8 + is_marked) % GFX_COLOURS];
    return index_of_entry(entry);
}

static uint32_t host_pixel(int index, int pixel_size)
{
    uint32_t rgb = fc8_palette[index];
    if (pixel_size == 2)
        return (rgb >> 8 & 0xf800) | (rgb >> 5 & 0x07e0) | (rgb >> 3 & 0x001f);
    return pixel_size == 1 ? (uint32_t)index : rgb;
}

static void fill_palette(HostPalette *palette, const DisplaySettings *settings, int y)
{
    for (int colour = 0; colour < GFX_COLOURS; colour++) {
        uint32_t pixel = host_pixel(index_of(settings, colour, y), palette->pixel_size);
        for (int plane = 0; plane < 4; plane++)
            palette->planes[plane][colour] = (uint8_t)(pixel >> 8 * plane);
    }
}

static int source_x(Layout layout, int x, int y)
{
    return unfold(layout.across, layout.swaps ? y : x);
}

static int source_y(Layout layout, int x, int y)
{
    return unfold(layout.down, layout.swaps ? x : y);
}

int display_source_pixel(uint8_t mode, int x, int y)
{
    return source_y(layout_of(mode), x, y) * GFX_SIZE + source_x(layout_of(mode), x, y);
}

static int index_at(const Display *display, Layout layout, int x, int y)
{
    int from_x = source_x(layout, x, y);
    int from_y = source_y(layout, x, y);
    int colour = gfx_get(display->screen, from_x, from_y);
    if (uses_mask(&display->settings) && gfx_get(display->screen, from_x + GFX_SIZE / 2, from_y))
        return index_of_entry(display->settings.second_palette[colour]);
    return index_of(&display->settings, colour, from_y);
}

static void convert_pixels(const Display *display, Layout layout, uint8_t *out, int pixel_size)
{
    for (int place = 0; place < FC8_PIXELS; place++, out += pixel_size) {
        int index = index_at(display, layout, place % GFX_SIZE, place / GFX_SIZE);
        uint32_t pixel = host_pixel(index, pixel_size);
        memcpy(out, &pixel, (size_t)pixel_size);
    }
}

// Even rows slip left by a pixel, and a grid of dashes, with a few gaps, changes colour.
static void scramble(const Display *display, Layout layout, uint8_t *out, size_t pixel_size)
{
    size_t row_size = GFX_SIZE * pixel_size;
    uint32_t corner = host_pixel(index_at(display, layout, 0, 0), pixel_size);
    for (uint8_t *row = out; row < out + GFX_SIZE * row_size; row += 2 * row_size)
        memmove(row, row + pixel_size, row_size);
    memcpy(out + LAST * pixel_size, &corner, pixel_size);
    for (int y = 0; y < GFX_SIZE; y += 4) {
        for (int x = 0; x < GFX_SIZE; x += x % 2 ? 7 : 1) {
            if ((x + 1) * (y + 13) * (display->settings.scramble - 1) % SCRAMBLE_PATTERNS == 3)
                continue;
            int index = index_at(display, layout, x + 1, y);
            index = index % HIDDEN_INDEX == 0 ? 1 : index ^ HIDDEN_INDEX;
            uint32_t pixel = host_pixel(index, pixel_size);
            memcpy(out + y * row_size + x * pixel_size, &pixel, pixel_size);
        }
    }
}

static const uint8_t *unfold_row(Fold fold, const uint8_t *restrict row, uint8_t *restrict spare)
{
    if (fold == KEEP)
        return row;
    if (fold == STRETCH) {
        for (size_t i = 0; i < GFX_PITCH / 2; i++) {
            spare[2 * i] = (uint8_t)((row[i] & 15) * 0x11);
            spare[2 * i + 1] = (uint8_t)((row[i] >> 4) * 0x11);
        }
        return spare;
    }
    for (int i = 0; i < GFX_PITCH; i += LANES_SIZE) {
        const uint8_t *from = row + GFX_PITCH - LANES_SIZE - i;
        lanes_store(spare + i, lanes_reversed(load64(from + 8), load64(from)));
    }
    if (fold == MIRROR)
        memcpy(spare, row, GFX_PITCH / 2);
    return spare;
}

// Each line is a row of the picture or, turned, a column.
static GFX_SPECIALISED void convert_lines(const Display *display, Layout layout, uint8_t *out,
                                          HostPalette *palette, size_t pixel_size)
{
    size_t row_size = GFX_SIZE * pixel_size;
    for (int line = 0; line < GFX_SIZE; line++) {
        int from_y = unfold(layout.down, line);
        if (uses_scanlines(&display->settings))
            fill_palette(palette, &display->settings, from_y);
        uint8_t spare[GFX_PITCH], column[GFX_SIZE * sizeof(uint32_t)];
        const uint8_t *row = display->screen + (size_t)from_y * GFX_PITCH;
        expand_pixels(layout.swaps ? column : out + line * row_size,
                      unfold_row(layout.across, row, spare), GFX_PITCH, palette);
        for (size_t y = 0; layout.swaps && y < GFX_SIZE; y++)
            memcpy(out + y * row_size + line * pixel_size, column + y * pixel_size, pixel_size);
    }
}

static GFX_SPECIALISED void convert(const Display *display, uint8_t *out, int pixel_size)
{
    const DisplaySettings *settings = &display->settings;
    Layout layout = layout_of(settings->mode);
    HostPalette palette = {.pixel_size = pixel_size};
    fill_palette(&palette, settings, 0);
    if (layout.across == KEEP && layout.down == KEEP && !uses_scanlines(settings))
        expand_pixels(out, display->screen, RAM_PAGE_SIZE, &palette);
    else if (uses_mask(settings))
        convert_pixels(display, layout, out, pixel_size);
    else
        convert_lines(display, layout, out, &palette, pixel_size);
    if (settings->scramble)
        scramble(display, layout, out, pixel_size);
}

void display_indexed(const Display *display, uint8_t pixels[FC8_PIXELS])
{
    convert(display, pixels, sizeof *pixels);
}

void display_xrgb(const Display *display, uint32_t pixels[FC8_PIXELS])
{
    convert(display, (uint8_t *)pixels, sizeof *pixels);
}

void display_rgb565(const Display *display, uint16_t pixels[FC8_PIXELS])
{
    convert(display, (uint8_t *)pixels, sizeof *pixels);
}

void display_stream(Display *display, Stream *stream)
{
    DisplaySettings *settings = &display->settings;
    stream_bytes(stream, display->screen, sizeof display->screen);
    stream_bytes(stream, settings->palette, sizeof settings->palette);
    stream_bytes(stream, settings->second_palette, sizeof settings->second_palette);
    stream_bytes(stream, settings->scanline_bits, sizeof settings->scanline_bits);
    STREAM_FIELD(stream, settings->mode, 0, UINT8_MAX);
    STREAM_FIELD(stream, settings->scanline_mode, 0, UINT8_MAX);
    STREAM_FIELD(stream, settings->scramble, 0, SCRAMBLE_PATTERNS);
    STREAM_FIELD(stream, display->clock, 0, CLOCK_PERIOD - 1);
    STREAM_FIELD(stream, display->ticks_since_secret, 0, SCRAMBLE_TICKS + 1);
}
