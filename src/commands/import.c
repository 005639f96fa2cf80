#include "commands/import.h"

#include "base/message.h"
#include "base/raster.h"
#include "fc8/fc8.h"
#include "platform/files.h"
#include "storage/cart_update.h"

#include <stdlib.h>

enum { LONGEST_SIDE = 4096, SHEET_COLOURS = 16 };

// Where the shrunk picture lies on the sheet or the label, along one axis.
typedef struct {
    int start, end;
} Extent;

// Each pixel is taken from the middle of its square, where a smooth enlargement is purest.
static Extent extent_of(int start, int length, int shrink)
{
    return (Extent){start, start + (length - shrink / 2 + shrink - 1) / shrink};
}

static bool covers(Extent extent, int at)
{
    return at >= extent.start && at < extent.end;
}

static bool is_outside(Extent extent)
{
    return extent.start == extent.end || extent.start >= FC8_WIDTH || extent.end <= 0;
}

static bool is_cut(Extent extent)
{
    return extent.start < 0 || extent.end > FC8_WIDTH;
}

static void set_pixel(fc8_cart *cart, bool is_label, int index, uint8_t colour)
{
    uint8_t *pair = &cart->rom[index / 2];
    if (is_label)
        cart->label[index] = colour;
    else
        *pair = (uint8_t)(index % 2 ? (*pair & 0x0f) | colour << 4 : (*pair & 0xf0) | colour);
}

static bool paste(Command *command, const Arguments *arguments, Raster picture, fc8_message *why)
{
    const char *path = arguments->path.text;
    const char *place = arguments->is_label ? "label" : "sprite sheet";
    int shrink = arguments->size > 0 ? arguments->size : 1;
    Extent across = extent_of(arguments->x, picture.width, shrink);
    Extent down = extent_of(arguments->y, picture.height, shrink);
    if (is_outside(across) || is_outside(down))
        return message_fail(why, "cannot import %s: none of it falls on the %s", path, place);
    if (is_cut(across) || is_cut(down))
        command_warn(command, "%s: only part of its %dx%d pixels falls on the %s; -s shrinks it",
                     path, picture.width, picture.height, place);
    if (!command_may_write(command, why))
        return false;

    uint32_t colours[FC8_COLOURS];
    int count = arguments->is_label ? FC8_COLOURS : SHEET_COLOURS;
    for (int i = 0; i < count; i++)
        colours[i] = fc8_palette[arguments->is_label ? i : command_display_colour(command, i)];
    for (int i = 0; i < FC8_PIXELS; i++) {
        int x = i % FC8_WIDTH;
        int y = i / FC8_WIDTH;
        if (!covers(across, x) || !covers(down, y))
            continue;
        Rgba pixel = picture.pixels[((y - down.start) * shrink + shrink / 2) * picture.width +
                                    (x - across.start) * shrink + shrink / 2];
        // Paint programs leave any colour under what is transparent.
        set_pixel(command->cart, arguments->is_label, i,
                  pixel.alpha < 0x80 ? 0 : raster_nearest_colour(pixel, colours, count));
    }
    command->cart->has_label |= arguments->is_label;
    return true;
}

bool import_png(Command *command, const Arguments *arguments, const Buffer *file, fc8_message *why)
{
    fc8_message cause;
    Raster picture = raster_decode(file->bytes, file->size, LONGEST_SIDE, &cause);
    if (!picture.pixels)
        return message_fail(why, "cannot import %s: %s", arguments->path.text, cause.text);
    bool is_imported = paste(command, arguments, picture, why);
    free(picture.pixels);
    return is_imported;
}

static bool import_picture(Command *command, Arguments *arguments, const char *text,
                           fc8_message *why)
{
    if (!arguments_parse(arguments, command, VERB_IMPORT, text, why))
        return false;
    Buffer file = files_read(arguments->path.text, IMPORT_FILE_LIMIT, why);
    bool is_imported = file.bytes && import_png(command, arguments, &file, why);
    buffer_free(&file);
    return is_imported;
}

bool import_run(Command *command, const char *text, fc8_message *why)
{
    Arguments arguments;
    return import_picture(command, &arguments, text, why);
}

bool import_into_file(Command *command, const char *text, fc8_message *why)
{
    Arguments arguments;
    const fc8_cart *cart = command->cart;
    Path backup;
    if (!import_picture(command, &arguments, text, why) ||
        !cart_update_file(command->home, command->cart_path, arguments.is_label ? NULL : cart->rom,
                          arguments.is_label ? cart->label : NULL, &backup, why))
        return false;
    command_report_backup(command, command->cart_path, backup.text);
    return true;
}
