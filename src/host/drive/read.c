// Reads carts and their includes, the overlay first.
#include "host/carts.h"
#include "host/drive/names.h"
#include "host/files.h"
#include "host/message.h"

#include <string.h>

typedef struct {
    Drive *drive;
    const char *cart_name;
    Path folder;
} Includer;

static uint8_t *read_include(void *user, const char *wanted, size_t *size, fc8_message *why)
{
    Includer *includer = user;
    Drive *drive = includer->drive;
    Path name = drive_name_beside(drive, includer->cart_name, wanted);
    Path overlay_name = overlay_file_name(name.text);
    Blob printed =
        carts_names_text(wanted) ? overlay_read(drive, name.text, &overlay_name) : (Blob){0};
    if (printed.bytes) {
        *size = printed.size;
        return printed.bytes;
    }
    Path path = carts_include_path(&drive->folders, includer->folder.text, wanted);
    watch_add(drive->watch, path.text);
    return carts_read_include(includer->folder.text, path.text, size, why);
}

// Any file of 32 KiB passes for a .p8.rom, so a cart may read only what is named as a cart.
static bool may_read(const char *path, fc8_message *why)
{
    Path resolved = path_resolve(path);
    if (path_names_cart(path) && path_names_cart(resolved.text) && *path_name(resolved.text) != '.')
        return true;
    return message_fail(why, "%s is not a cart that another may read", path);
}

static Blob read_file(Drive *drive, const char *name, const char *path, bool *exists,
                      fc8_message *why)
{
    // What the player chose to open is never stood in for.
    bool is_first = strcmp(name, path_name(drive->first.text)) == 0;
    Path overlay_name = overlay_file_name(name);
    Blob file = is_first ? (Blob){0} : overlay_read(drive, name, &overlay_name);
    *exists = file.bytes || is_first || files_exist(path);
    if (!*exists)
        message_fail(why, "the game needs %s, which is missing", *path ? path : name);
    if (!*exists || file.bytes)
        return file;
    watch_add(drive->watch, path);
    if (is_first || may_read(path, why))
        file.bytes = files_read(path, FC8_MAX_FILE_SIZE, &file.size, why);
    return file;
}

fc8_cart *drive_read_original(Drive *drive, const char *name, bool with_includes, bool *exists,
                              fc8_message *why)
{
    if (drive->options->writable)
        writer_flush(drive->store->writer);
    Path path = drive_path(drive, name);
    Blob file = read_file(drive, name, path.text, exists, why);
    if (!file.bytes)
        return NULL;
    Includer user = {drive, name, path_folder(path.text)};
    fc8_includer includer = {&user, read_include};
    fc8_cart *cart =
        carts_parse(path.text, file.bytes, file.size, with_includes ? &includer : NULL, why);
    blob_free(&file);
    return cart;
}

fc8_cart *drive_read_cart(Drive *drive, const fc8_cart_key *key, fc8_message *why)
{
    const char *name = drive_name_of(drive, key);
    bool exists = false;
    fc8_cart *cart = drive_read_original(drive, name, true, &exists, why);
    if (exists && !cart)
        return NULL;
    Path rom_name = overlay_rom_name(name, cart ? cart->rom : NULL);
    Blob rom = overlay_read(drive, name, &rom_name);
    if (rom.size == FC8_ROM_SIZE) {
        cart = cart ? cart : carts_blank(why);
        if (cart)
            memcpy(cart->rom, rom.bytes, FC8_ROM_SIZE);
    }
    blob_free(&rom);
    return cart;
}
