#include "studio/sheet/picture_drop.h"

#include "base/message.h"
#include "commands/import.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

// The one warning is of a picture that does not fit, and speaks of switches that a drop has not.
static void ignore_warning(const char *line)
{
    (void)line;
}

static void take_pixels(Sheet *sheet, const fc8_cart *cart)
{
    Graphics imported;
    Piece pixels;
    Box all = grid_bounds(GRID_PIXELS);
    memcpy(imported.bytes, cart->rom, GRAPHICS_SIZE);
    piece_take(&pixels, (Grid){&imported, GRID_PIXELS}, all);
    piece_put(&pixels, (Grid){&sheet->draft, GRID_PIXELS}, (Point){0, 0}, all, false);
    sheet_commit(sheet);
}

static bool import_file(Sheet *sheet, const char *name, const Buffer *file, fc8_message *why)
{
    static const Terminal terminal = {.report = ignore_warning};
    Command command = {.cart = calloc(1, sizeof(fc8_cart)), .terminal = &terminal};
    if (!command.cart)
        return message_no_memory(why);
    memcpy(command.cart->rom, sheet->draft.bytes, GRAPHICS_SIZE);
    Box corner = box_scaled(sheet_chosen(sheet), SPRITE_SIZE);
    Arguments arguments = {.path = path_format("%s", name), .x = corner.x, .y = corner.y};
    bool is_imported = import_png(&command, &arguments, file, why);
    if (is_imported)
        take_pixels(sheet, command.cart);
    if (is_imported && !sheet->is_asking)
        workspace_notify(sheet->workspace, "imported %s%s",
                         command.warning_count ? "the part that fits of " : "", name);
    free(command.cart);
    return is_imported;
}

void picture_drop_take(Sheet *sheet, Gui *gui)
{
    const char *path = gui->event.text;
    if (gui->event.kind != EVENT_DROP || !path_ends_with(path, ".png") ||
        path_ends_with(path, ".p8.png"))
        return;
    gui_take(gui, EVENT_DROP);
    fc8_message why;
    Buffer file = files_read(path, IMPORT_FILE_LIMIT, &why);
    if (!file.bytes || !import_file(sheet, path_name(path), &file, &why))
        workspace_notify(sheet->workspace, "%s", why.text);
    buffer_free(&file);
}
