#include "core/gfx/tline.h"

#include "core/gfx/map.h"
#include "core/gfx/sprites.h"
#include "core/gfx/stroke.h"

enum { PIXEL_WORK = 2, CELL_BITS = 3 };

// Past this precision the shift that finds a cell wraps, and cells no longer follow pixels.
enum { MAX_ORDERLY_PRECISION = 31 - CELL_BITS };

// One axis of the texture.
typedef struct {
    uint32_t place, step;
    int wrap; // a mask over cells of the map
} Axis;

// The texture along a stroke.
typedef struct {
    Axis across, down;
    int precision, layers;
} Path;

static inline Axis axis_of(uint32_t start, uint32_t step, Stroke stroke, int cells)
{
    return (Axis){.place = start + step * stroke.index,
                  .step = step * stroke.direction,
                  .wrap = (uint8_t)(cells - 1)};
}

static inline Point path_pixel(const Path *path)
{
    return (Point){(int32_t)path->across.place >> path->precision,
                   (int32_t)path->down.place >> path->precision};
}

static inline void path_advance(Path *path)
{
    path->across.place += path->across.step;
    path->down.place += path->down.step;
}

// The sprite that shows where the path has come to, or -1.
static inline int sprite_at(const Ram *ram, MapLayout map, const Path *path)
{
    const uint8_t *offset = ram->bytes + RAM_TLINE_OFFSET;
    int shift = (path->precision + CELL_BITS) & 31;
    int x = (int32_t)path->across.place >> shift & path->across.wrap;
    int y = (int32_t)path->down.place >> shift & path->down.wrap;
    int sprite = map_get(ram, map, offset[0] + x, offset[1] + y);
    return map_shows(ram, sprite, path->layers) ? sprite : -1;
}

// Unlike other sprites, tline() heeds only the one bit of transparency, and passes colours to the
// fill pattern without swapping them.
static GFX_APART void draw_by_pixel(Ram *ram, Stroke stroke, Path path)
{
    MapLayout map = map_layout(ram);
    for (; stroke.count > 0; stroke_advance(&stroke), path_advance(&path)) {
        Point pixel = path_pixel(&path);
        int sprite = sprite_at(ram, map, &path);
        if (sprite < 0)
            continue;
        Point at = sprite_corner(sprite);
        at = (Point){at.x + (pixel.x & (GFX_TILE - 1)), at.y + (pixel.y & (GFX_TILE - 1))};
        int colour = gfx_sheet_hides(ram, at) ? 0 : gfx_get(gfx_sheet(ram), at.x, at.y);
        int entry = ram->bytes[RAM_DRAW_PALETTE + colour];
        if (!(entry & TRANSPARENT_COLOUR))
            stamp_entry(ram, gfx_screen(ram), stroke.x >> 16, stroke.y >> 16,
                        ram->bytes[RAM_FILL_FLAGS] & FILL_SPRITES ? colour : entry & 15);
    }
}

// Looks up the draw palette's entry for each of `count` pixels, a cell of the map at a time.
static inline void sample(uint8_t *restrict entries, int count, Ram *ram, Path path)
{
    static const uint8_t nothing[GFX_COLOURS] = {[0 ... GFX_COLOURS - 1] = TRANSPARENT_COLOUR};
    MapLayout map = map_layout(ram);
    Point pixel = path_pixel(&path);
    for (const uint8_t *end = entries + count; entries < end;) {
        int sprite = sprite_at(ram, map, &path);
        const uint8_t *rows = sprite_rows(gfx_sheet(ram), sprite_corner(sprite & (SPRITES - 1)));
        const uint8_t *palette = sprite < 0 ? nothing : ram->bytes + RAM_DRAW_PALETTE;
        Point first = pixel;
        do {
            uint32_t row = load32(rows + (size_t)(pixel.y & (GFX_TILE - 1)) * GFX_PITCH);
            *entries++ = palette[row >> ((unsigned)pixel.x * 4 & 31) & 15];
            path_advance(&path);
            pixel = path_pixel(&path);
        } while (entries < end && (unsigned)((pixel.x ^ first.x) | (pixel.y ^ first.y)) < GFX_TILE);
    }
}

// The low halves of eight bytes, side by side.
static inline uint32_t pack_pixels(uint64_t bytes)
{
    bytes &= GFX_EVERY_BYTE * 15;
    bytes = (bytes | bytes >> 4) & 0x00ff00ff00ff00ff;
    bytes = (bytes | bytes >> 8) & 0x0000ffff0000ffff;
    return (uint32_t)(bytes | bytes >> 16);
}

// `entries` begin at the multiple of eight at or before the stroke.
static inline void put_row(uint8_t *screen, Stroke stroke, const uint8_t *entries)
{
    int left = stroke.x >> 16;
    uint8_t *at = &screen[(stroke.y >> 16) * GFX_PITCH + (left >> 3) * 4];
    for (int i = 0; i < (left & 7) + stroke.count; i += 8, at += 4) {
        uint64_t eight = load64(entries + i);
        uint32_t kept = pack_pixels((eight >> 4 & GFX_EVERY_BYTE) * 15);
        store32(at, (load32(at) & kept) | (pack_pixels(eight) & ~kept));
    }
}

static inline void draw_plainly(Ram *ram, Stroke stroke, Path path)
{
    uint8_t padded[8 + GFX_SIZE + 8], *entries = padded + 8, *screen = gfx_screen(ram);
    sample(entries, stroke.count, ram, path);
    if (stroke.step_x == STROKE_ONE && stroke.step_y == 0) {
        memset(padded, TRANSPARENT_COLOUR, 8);
        memset(entries + stroke.count, TRANSPARENT_COLOUR, 8);
        put_row(screen, stroke, entries - (stroke.x >> 16 & 7));
        return;
    }
    for (; stroke.count > 0; stroke_advance(&stroke), entries++) {
        if (!(*entries & TRANSPARENT_COLOUR))
            gfx_put(screen, stroke.x >> 16, stroke.y >> 16, *entries & 15);
    }
}

Work tline_draw(const Gfx *gfx, Ram *ram, Point from, Point to, const Texture *texture)
{
    Box clip = gfx_clip(ram);
    if (box_misses(box_between(from, to), clip))
        return 1;
    Stroke stroke = stroke_between(from, to, clip);
    if (stroke.count <= 0)
        return stroke.count == 0; // a near miss is charged too
    const uint8_t *cells = ram->bytes + RAM_TLINE_WRAP;
    Path path = {
        .across = axis_of(texture->x, texture->step_x, stroke, cells[0]),
        .down = axis_of(texture->y, texture->step_y, stroke, cells[1]),
        .precision = gfx->tline_precision < 0 ? TLINE_PRECISION : gfx->tline_precision & 31,
        .layers = texture->layers,
    };
    if (stamp_is_plain(ram) && gfx_sheet(ram) != gfx_screen(ram) &&
        path.precision <= MAX_ORDERLY_PRECISION)
        draw_plainly(ram, stroke, path);
    else
        draw_by_pixel(ram, stroke, path);
    return PIXEL_WORK * stroke.count;
}
