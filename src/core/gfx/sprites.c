#include "core/gfx/sprites.h"

static void copy_strips(const Stamp *stamp, const uint8_t *sheet, Point from, Box to, Flip flip)
{
    int first_row = flip.y ? from.y + to.bottom - to.top - 1 : from.y;
    int width = 16 - ((from.x | to.left | to.right) & 1);
    for (int left = to.left; left < to.right; left += width) {
        int right = gfx_min(left + width, to.right);
        int from_x = from.x + (flip.x ? to.right - right : left - to.left);
        Strip strip = strip_of(sheet, (Point){from_x, first_row});
        strip.pitch = flip.y ? -GFX_PITCH : GFX_PITCH;
        strip.is_flipped = flip.x;
        stamp_strip(stamp, strip, (Box){left, to.top, right, to.bottom});
    }
}

// A screen that is drawn onto itself is read as it was before the call.
static inline const uint8_t *source_of(const Stamp *stamp, Box from, Box to, uint8_t *spare)
{
    if (stamp->sheet != stamp->screen || box_misses(from, to))
        return stamp->sheet;
    size_t start = (size_t)gfx_max(from.top, 0) * GFX_PITCH;
    size_t end = (size_t)gfx_min(from.bottom, GFX_SIZE) * GFX_PITCH;
    memcpy(spare + start, stamp->sheet + start, end - start);
    return spare;
}

static void copy_box(const Stamp *stamp, Point from, Box to, Flip flip)
{
    uint8_t spare[RAM_PAGE_SIZE];
    Box source = {from.x, from.y, from.x + to.right - to.left, from.y + to.bottom - to.top};
    copy_strips(stamp, source_of(stamp, source, to, spare), from, to, flip);
}

Work sprite_draw(Ram *ram, Point from, Box to, Flip flip)
{
    Box clip = gfx_clip(ram);
    Work work = gfx_max(box_area(box_overlap(to, clip)), 1);
    // What lies past the sheet is cut off before the rest is flipped.
    to.right = gfx_min(to.right, to.left + GFX_SIZE - from.x);
    to.bottom = gfx_min(to.bottom, to.top + GFX_SIZE - from.y);
    Box shown = box_overlap(to, clip);
    if (box_is_empty(shown))
        return work;
    from.x += flip.x ? to.right - shown.right : shown.left - to.left;
    from.y += flip.y ? to.bottom - shown.bottom : shown.top - to.top;
    Stamp stamp;
    stamp_begin(&stamp, ram);
    copy_box(&stamp, from, shown, flip);
    return work;
}

// One axis of a stretch. PICO-8 samples the middle of each step, by a ratio cut to 16.16.
typedef struct {
    int origin, direction, step, start;
} Scale;

static inline int scale_at(Scale scale, int place)
{
    int offset = ((place - scale.start) * scale.step + scale.step / 2) >> 16;
    return scale.origin + scale.direction * offset;
}

static Scale scale_of(int from, int from_end, int to, int to_end)
{
    return (Scale){from, 1, ((from_end - from) << 16) / (to_end - to), to};
}

// Drops the places at either end that sample outside the sheet.
static void scale_trim(Scale scale, int *first, int *end)
{
    while (*first < *end && (unsigned)scale_at(scale, *first) >= GFX_SIZE)
        ++*first;
    while (*first < *end && (unsigned)scale_at(scale, *end - 1) >= GFX_SIZE)
        --*end;
}

// Mirrors the samples within the part of the source that lies on the sheet.
static Scale scale_flip(Scale scale, int from_end)
{
    scale.origin = gfx_max(scale.origin, 0) + gfx_min(from_end, GFX_SIZE) - 1 - scale.origin;
    scale.direction = -1;
    return scale;
}

// Where in a row of the sheet each pixel of a strip comes from.
typedef struct {
    uint8_t bytes[GFX_TILE], shifts[GFX_TILE];
} Columns;

static inline uint32_t gather(const uint8_t *row, const Columns *columns, int width)
{
    uint32_t pixels = 0;
    for (int i = 0; i < width; i++)
        pixels |= ((uint32_t)row[columns->bytes[i]] >> columns->shifts[i] & 15) << 4 * i;
    return pixels;
}

static void stretch_strip(const Stamp *stamp, const uint8_t *sheet, Scale across, Scale down,
                          Box to)
{
    int width = to.right - to.left;
    Columns columns = {0};
    for (int i = 0; i < width; i++) {
        int x = scale_at(across, to.left + i);
        columns.bytes[i] = (uint8_t)(x >> 1);
        columns.shifts[i] = x * 4 & 4;
    }
    uint64_t rows[GFX_SIZE], pixels = 0;
    for (int y = to.top, sampled = -1; y < to.bottom; y++) {
        int from_y = scale_at(down, y);
        const uint8_t *row = &sheet[from_y * GFX_PITCH];
        if (from_y != sampled) // with a constant width, the loop is unrolled
            pixels =
                width == GFX_TILE ? gather(row, &columns, GFX_TILE) : gather(row, &columns, width);
        sampled = from_y;
        rows[y - to.top] = pixels;
    }
    stamp_strip(stamp, (Strip){(const uint8_t *)rows, sizeof *rows, 0, false}, to);
}

Work sprite_stretch(Ram *ram, Box from, Box to, Flip flip)
{
    Box shown = box_overlap(to, gfx_clip(ram));
    if (box_is_empty(shown))
        return 1;
    Work work = box_area(shown);
    Scale across = scale_of(from.left, from.right, to.left, to.right);
    Scale down = scale_of(from.top, from.bottom, to.top, to.bottom);
    scale_trim(across, &shown.left, &shown.right);
    scale_trim(down, &shown.top, &shown.bottom);
    if (box_is_empty(shown))
        return work;
    across = flip.x ? scale_flip(across, from.right) : across;
    down = flip.y ? scale_flip(down, from.bottom) : down;
    Stamp stamp;
    stamp_begin(&stamp, ram);
    if (across.step == 1 << 16 && down.step == 1 << 16) {
        Point corner = {scale_at(across, flip.x ? shown.right - 1 : shown.left),
                        scale_at(down, flip.y ? shown.bottom - 1 : shown.top)};
        copy_box(&stamp, corner, shown, flip);
    } else {
        uint8_t spare[RAM_PAGE_SIZE];
        const uint8_t *sheet = source_of(&stamp, from, shown, spare);
        for (int left = shown.left; left < shown.right; left += GFX_TILE) {
            int right = gfx_min(left + GFX_TILE, shown.right);
            stretch_strip(&stamp, sheet, across, down, (Box){left, shown.top, right, shown.bottom});
        }
    }
    return work;
}
