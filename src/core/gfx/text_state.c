// The printer's state: where it comes from, and how it is kept between frames.
#include "core/gfx/text_state.h"

enum {
    MISC_NO_NEWLINE = 0x04,
    MISC_NO_SCROLL = 0x40,
    MISC_WRAP = 0x80,
    DEFAULT_MODES_APPLY = 0x01,
    HOME_REGISTER = 0,
    X_REGISTER = RAM_CURSOR - RAM_CURSOR_HOME,
    Y_REGISTER = X_REGISTER + 1,
};

static int read_wide(const Ram *ram, int index)
{
    return ram->bytes[RAM_CURSOR_HOME + index] + ram->cursor_high[index] * 256;
}

static void write_wide(Ram *ram, int index, int value)
{
    value = text_within_reach(value);
    ram->bytes[RAM_CURSOR_HOME + index] = (uint8_t)value;
    ram->cursor_high[index] = value >> 8;
}

Point text_cursor(const Ram *ram)
{
    return (Point){read_wide(ram, X_REGISTER), read_wide(ram, Y_REGISTER)};
}

void text_set_cursor(Ram *ram, Point cursor)
{
    write_wide(ram, X_REGISTER, cursor.x);
    write_wide(ram, Y_REGISTER, cursor.y);
}

void text_set_home(Ram *ram, Point cursor)
{
    write_wide(ram, HOME_REGISTER, cursor.x);
    text_set_cursor(ram, cursor);
}

static const uint8_t *font_metrics(const Ram *ram, bool custom)
{
    static const uint8_t standard[] = {4, 8, TEXT_LINE_HEIGHT, 0, 0};
    return custom ? ram->bytes + RAM_FONT : standard;
}

void text_set_width(Printer *printer, const Ram *ram, int width)
{
    const uint8_t *metrics = font_metrics(ram, printer->modes & TEXT_CUSTOM_FONT);
    printer->width = width;
    printer->wide_width = width + metrics[1] - metrics[0];
}

void text_use_font(Printer *printer, const Ram *ram, bool custom)
{
    const uint8_t *metrics = font_metrics(ram, custom);
    printer->modes = (printer->modes & ~TEXT_CUSTOM_FONT) | (custom ? TEXT_CUSTOM_FONT : 0);
    printer->width = metrics[0];
    printer->wide_width = metrics[1];
    printer->height = metrics[2];
    printer->offset = (Point){metrics[3], metrics[4]};
}

static int unless_zero(int value, int otherwise)
{
    return value ? value : otherwise;
}

static void apply_default_sizes(Printer *printer, const uint8_t sizes[3])
{
    printer->width = unless_zero(sizes[0] & 15, printer->width);
    printer->height = unless_zero(sizes[0] >> 4, printer->height);
    printer->wide_width = unless_zero(sizes[1] & 15, printer->wide_width);
    printer->tab_width = sizes[1] >> 4 ? ((sizes[1] >> 4) + 1) * 4 : 0;
    printer->offset.x = unless_zero(sizes[2] & 15, printer->offset.x);
    printer->offset.y = unless_zero(sizes[2] >> 4, printer->offset.y);
}

void text_begin(Printer *printer, const Ram *ram, bool scrolls)
{
    const uint8_t *defaults = ram->bytes + RAM_PRINT_DEFAULTS;
    int misc = ram->bytes[RAM_MISC_FLAGS];
    int modes = defaults[0] & DEFAULT_MODES_APPLY ? defaults[0] : TEXT_PADDED;
    if (misc & MISC_NO_NEWLINE)
        modes |= TEXT_LACKS_NEWLINE;
    if (misc & MISC_WRAP)
        modes |= TEXT_WRAPS;
    if (scrolls && !(misc & MISC_NO_SCROLL))
        modes |= TEXT_SCROLLS;

    Point cursor = text_cursor(ram);
    *printer = (Printer){
        .modes = modes,
        .colour = ram->bytes[RAM_PEN] & 15,
        .right_edge = gfx_clip(ram).right,
        .home = {read_wide(ram, HOME_REGISTER), cursor.y},
        .reach = cursor,
    };
    text_use_font(printer, ram, modes & TEXT_CUSTOM_FONT);
    // See registers/a-default-font-with-no-sizes-is-eight-by-eight.
    if ((printer->width | printer->wide_width | printer->height) == 0)
        printer->width = printer->wide_width = printer->height = GFX_TILE;
    if (load32(defaults) >> 8 && !(misc & MISC_OUTSIDE_VALUES))
        apply_default_sizes(printer, defaults + 1);
    printer->last_advance = printer->width;
}

typedef struct {
    size_t offset;
    int low, high;
} Field;

#define FIELD(name, low, high)                                                                     \
    {                                                                                              \
        offsetof(Printer, name), (low), (high)                                                     \
    }
#define PLACE(name) FIELD(name, -TEXT_REACH, TEXT_REACH)

// Save states hold the fields in this order.
static const Field printer_fields[PRINTER_FIELDS] = {
    FIELD(modes, 0, TEXT_ALL_MODES),
    FIELD(colour, 0, 15),
    FIELD(background, 0, 15),
    FIELD(outline_colour, 0, 15),
    FIELD(outline, 0, 4095),
    FIELD(width, 0, 255),
    FIELD(wide_width, -255, 511),
    FIELD(height, 0, 255),
    FIELD(tab_width, 0, 1023),
    FIELD(offset.x, 0, 255),
    FIELD(offset.y, 0, 255),
    FIELD(right_edge, 0, 1023),
    PLACE(home.x),
    PLACE(home.y),
    PLACE(reach.x),
    PLACE(reach.y),
    PLACE(last.x),
    PLACE(last.y),
    FIELD(last_advance, -1023, 1023),
    FIELD(line_height, 0, 511),
    FIELD(position, 0, INT32_MAX),
    FIELD(repeats, 0, 255),
    FIELD(glyph_delay, 0, 255),
    FIELD(frames_to_wait, 0, 256),
};

_Static_assert(sizeof(Printer) == PRINTER_FIELDS * sizeof(int32_t), "a field is not listed");

void text_pack(const Printer *printer, int32_t fields[PRINTER_FIELDS])
{
    for (int i = 0; i < PRINTER_FIELDS; i++)
        memcpy(&fields[i], (const char *)printer + printer_fields[i].offset, sizeof fields[i]);
}

void text_unpack(Printer *printer, const int32_t fields[PRINTER_FIELDS])
{
    for (int i = 0; i < PRINTER_FIELDS; i++) {
        const Field *field = &printer_fields[i];
        int value = gfx_max(field->low, gfx_min(fields[i], field->high));
        memcpy((char *)printer + field->offset, &value, sizeof value);
    }
}
