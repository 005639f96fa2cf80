#include "core/gfx/text_layout.h"

#include "fc8/text.h"

enum {
    FONT_FLAGS = RAM_FONT + 5,
    FONT_TAB_WIDTH = RAM_FONT + 6,
    FONT_IS_ADJUSTED = 1,
    FONT_TABS_FROM_HOME = 2,
    GLYPH_IS_RAISED = 8,
    STANDARD_TAB_WIDTH = 16,
    GLYPH_MARGIN = 4, // takes in padding, an outline and an underline
    FANCY_MODES =
        TEXT_WIDE | TEXT_TALL | TEXT_PINBALL | TEXT_SOLID | TEXT_INVERTED | TEXT_UNDERLINED,
};

static void scroll(PrintJob *job, int rows)
{
    text_scroll(job, rows);
    job->cursor.y -= rows;
}

static void break_line(PrintJob *job)
{
    Printer *printer = &job->printer;
    job->cursor.x = printer->home.x;
    job->cursor.y += printer->line_height ? printer->line_height : printer->height;
    printer->line_height = 0;
}

// Whatever the font, a newline scrolls by one standard line, and only once.
void text_newline(PrintJob *job)
{
    break_line(job);
    if (job->printer.modes & TEXT_SCROLLS &&
        job->cursor.y - gfx_camera(job->ram).y > GFX_SIZE - TEXT_LINE_HEIGHT)
        scroll(job, TEXT_LINE_HEIGHT);
}

void text_tab(PrintJob *job)
{
    const Printer *printer = &job->printer;
    const uint8_t *bytes = job->ram->bytes;
    bool custom = printer->modes & TEXT_CUSTOM_FONT;
    int width = printer->tab_width;
    if (!width)
        width = custom && bytes[FONT_TAB_WIDTH] ? bytes[FONT_TAB_WIDTH] : STANDARD_TAB_WIDTH;
    int origin = custom && bytes[FONT_FLAGS] & FONT_TABS_FROM_HOME ? printer->home.x : 0;
    job->cursor.x = origin + (job->cursor.x - origin + width) / width * width;
}

void text_decorate(PrintJob *job, int where)
{
    Printer *printer = &job->printer;
    Point cursor = job->cursor;
    job->cursor = (Point){printer->last.x + where % 4 - 2, printer->last.y + where / 4 - 8};
    printer->last = cursor;
    printer->modes |= TEXT_DECORATING;
}

// `width` is not scaled: a wide glyph wraps only when its left half would not fit.
static void make_room(PrintJob *job, int width, int height)
{
    const Printer *printer = &job->printer;
    if (printer->modes & TEXT_WRAPS && job->cursor.x + width > printer->right_edge)
        break_line(job);
    int bottom = job->cursor.y + height - gfx_camera(job->ram).y;
    if (printer->modes & TEXT_SCROLLS && bottom > GFX_SIZE)
        scroll(job, bottom - GFX_SIZE);
}

void text_put_glyph(PrintJob *job, const Glyph *glyph)
{
    Printer *printer = &job->printer;
    int advance = glyph->width * text_scale(printer).x;
    int height = glyph->height * text_scale(printer).y;
    if (!(printer->modes & TEXT_DECORATING)) {
        printer->last = job->cursor;
        make_room(job, glyph->width, printer->offset.y + height);
    }
    text_draw_glyph(job, glyph);

    job->cursor.x += advance;
    if (printer->modes & TEXT_DECORATING)
        job->cursor = printer->last;
    printer->modes &= ~TEXT_DECORATING;
    printer->last_advance = advance;
    printer->line_height = gfx_max(printer->line_height, height);
    printer->frames_to_wait = printer->glyph_delay;
}

static inline uint64_t rows_of(const fc8_glyph *glyph)
{
    return load32(glyph->rows) | (uint64_t)glyph->rows[4] << 32;
}

static inline uint64_t custom_rows(const Ram *ram, int code)
{
    return load64(&ram->bytes[RAM_FONT + code * GLYPH_SIZE]);
}

static inline int custom_adjustment(const Ram *ram, int code)
{
    if (!(ram->bytes[FONT_FLAGS] & FONT_IS_ADJUSTED))
        return 0;
    return ram->bytes[RAM_FONT + code / 2] >> code % 2 * 4 & 15;
}

static inline int adjusted_width(const Printer *printer, int code, int adjustment)
{
    int width = code < TEXT_FIRST_WIDE_GLYPH ? printer->width : printer->wide_width;
    return width + (adjustment & 3) - (adjustment & 4);
}

void text_put_character(PrintJob *job, int code)
{
    // Seen only when such a control code lacks its parameters.
    static const fc8_glyph code_glyphs[TEXT_FIRST_GLYPH] = {
        [1] = {4, {3, 2, 7, 0, 7}}, {4, {3, 2, 6, 0, 7}}, {4, {7, 6, 7, 0, 7}},
        {4, {5, 7, 4, 0, 7}},       {4, {6, 2, 3, 0, 7}}, {4, {1, 7, 7, 0, 7}},
    };
    const Printer *printer = &job->printer;
    bool custom = printer->modes & TEXT_CUSTOM_FONT;
    int adjustment = custom ? custom_adjustment(job->ram, code) : 0;
    const fc8_glyph *standard = code < TEXT_FIRST_GLYPH ? &code_glyphs[code] : &fc8_font[code];
    Glyph glyph = {
        .rows = custom ? custom_rows(job->ram, code) : rows_of(standard),
        .width = adjusted_width(printer, code, adjustment),
        .height = printer->height,
        .offset = {printer->offset.x, printer->offset.y - adjustment / GLYPH_IS_RAISED},
        .padded = printer->modes & TEXT_PADDED,
    };
    text_put_glyph(job, &glyph);
}

// Moves on past `count` glyphs, of which the last ends at `x`.
static inline void end_run(PrintJob *job, int count, int x, int advance, int height)
{
    Printer *printer = &job->printer;
    job->cycles += count * (TEXT_BYTE_CYCLES + HIDDEN_GLYPH_CYCLES);
    job->cursor.x = x;
    printer->last = (Point){x - advance, job->cursor.y};
    printer->last_advance = advance;
    printer->line_height = gfx_max(printer->line_height, height);
    text_note_reach(job);
}

// `origin` turns the cursor into a place on the screen.
static GFX_SPECIALISED void put_plain_run(PrintJob *job, Point origin, bool custom)
{
    Printer *printer = &job->printer;
    Box clip = gfx_clip(job->ram);
    int pad = (printer->modes & TEXT_PADDED) != 0;
    int y = job->cursor.y + origin.y, height = gfx_min(printer->height, GLYPH_SIZE);
    if (y + height < clip.top || y - pad >= clip.bottom)
        clip.right = INT32_MIN;
    int edge = printer->modes & TEXT_WRAPS ? printer->right_edge + origin.x : TEXT_REACH;
    int x = job->cursor.x + origin.x, advance = 0, cycles = 0;
    const uint8_t *first = job->text + printer->position, *end = job->text + job->size, *at = first;
    Strip strip = {0};

    for (; at < end && *at >= TEXT_FIRST_GLYPH; at++) {
        int adjustment = custom ? custom_adjustment(job->ram, *at) : 0;
        int width = adjusted_width(printer, *at, adjustment);
        if (width <= 0 || x + width > edge || adjustment & GLYPH_IS_RAISED)
            break;
        int drawn = gfx_min(width, GLYPH_SIZE);
        if (x - pad < clip.right && x + drawn >= clip.left) {
            uint64_t rows = custom ? custom_rows(job->ram, *at) : rows_of(&fc8_font[*at]);
            strip_add(&strip, x, rows, drawn);
            cycles += text_area_cycles((drawn + pad) * (height + pad)) - HIDDEN_GLYPH_CYCLES;
        }
        advance = width;
        x += width;
    }
    int count = (int)(at - first);
    if (count == 0)
        return;
    if (strip.used)
        text_draw_strip(job, &strip, y, custom ? height : gfx_min(height, FC8_GLYPH_HEIGHT));
    job->cycles += cycles;
    printer->position += count;
    end_run(job, count, x - origin.x, advance, printer->height);
}

// Passes over glyphs of any style for as long as they are well clear of the clipping box.
static GFX_APART void skip_hidden_run(PrintJob *job, Point origin)
{
    Printer *printer = &job->printer;
    Box clip = gfx_clip(job->ram);
    Point scale = text_scale(printer), at = {job->cursor.x + origin.x, job->cursor.y + origin.y};
    int height = printer->height * scale.y;
    bool is_row_hidden =
        at.y + height + GLYPH_MARGIN < clip.top || at.y - GLYPH_MARGIN > clip.bottom;
    int edge = printer->modes & TEXT_WRAPS ? printer->right_edge + origin.x : TEXT_REACH;
    int count = 0, advance = 0;
    for (; printer->position < job->size; count++) {
        int code = job->text[printer->position];
        int adjustment = printer->modes & TEXT_CUSTOM_FONT ? custom_adjustment(job->ram, code) : 0;
        int width = adjusted_width(printer, code, adjustment), end = at.x + width * scale.x;
        bool is_hidden =
            is_row_hidden || at.x - GLYPH_MARGIN > clip.right || end + GLYPH_MARGIN < clip.left;
        if (!is_hidden || code < TEXT_FIRST_GLYPH || width <= 0 || end > edge ||
            adjustment & GLYPH_IS_RAISED)
            break;
        advance = end - at.x;
        at.x = end;
        if (printer->repeats > 0)
            printer->repeats--;
        else
            printer->position++;
    }
    if (count > 0)
        end_run(job, count, at.x - origin.x, advance, height);
    job->effort += count * TEXT_CODE_EFFORT;
}

void text_put_run(PrintJob *job)
{
    const Printer *printer = &job->printer;
    if (printer->modes & TEXT_DECORATING || printer->glyph_delay || printer->height == 0)
        return;
    Point camera = gfx_camera(job->ram);
    Point origin = {printer->offset.x - camera.x, printer->offset.y - camera.y};
    Point at = {job->cursor.x + origin.x, job->cursor.y + origin.y};
    if (printer->modes & TEXT_SCROLLS && at.y + printer->height * text_scale(printer).y > GFX_SIZE)
        return;
    if (printer->modes & FANCY_MODES || printer->outline || printer->repeats) {
        if (!gfx_clip_holds(job->ram, at))
            skip_hidden_run(job, origin);
    } else if (printer->modes & TEXT_CUSTOM_FONT) {
        put_plain_run(job, origin, true);
    } else {
        put_plain_run(job, origin, false);
    }
}
