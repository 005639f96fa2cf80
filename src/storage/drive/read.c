// Reads carts and their includes, the overlay first.
#include "base/message.h"
#include "platform/files.h"
#include "storage/cart_files.h"
#include "storage/drive/names.h"
#include "storage/drive/overlay.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Drive *drive;
    const char *cart_name;
    Path folder;
} Includer;

static void note_read(Drive *drive, const char *path, Digest digest)
{
    tracker_note_read(drive->tracker, AREA_GAME, drive_tracked_name(drive, path).text, digest);
}

// An edit of the real file ends the overlay's turn, so it counts though the cart does not read it.
static void note_hidden(Drive *drive, const char *path)
{
    Path name = drive_tracked_name(drive, path);
    tracker_note_read(drive->tracker, AREA_GAME, name.text,
                      tracker_digest_now(drive->tracker, AREA_GAME, name.text));
}

static uint8_t *read_include(void *user, const char *wanted, size_t *size, fc8_message *why)
{
    Includer *includer = user;
    Drive *drive = includer->drive;
    Path name = drive_name_beside(drive, includer->cart_name, wanted);
    Path path = cart_file_include_path(&drive->folder_cache, includer->folder.text, wanted);
    Buffer text = cart_file_names_text(wanted) ? overlay_read_file(drive, name.text) : (Buffer){0};
    if (text.bytes) {
        note_hidden(drive, path.text);
    } else {
        watch_add(drive->watch, path.text);
        text.bytes = cart_file_read_include(includer->folder.text, path.text, &text.size, why);
        if (text.bytes)
            note_read(drive, path.text, digest_of(&text));
    }
    *size = text.size;
    return text.bytes;
}

// Any file of 32 KiB passes for a .p8.rom, so a cart may read only what is named as a cart.
static bool may_read(const char *path, fc8_message *why)
{
    Path resolved = path_resolve(path);
    if (path_names_cart(path) && path_names_cart(resolved.text) && *path_name(resolved.text) != '.')
        return true;
    return message_fail(why, "%s is not a cart that another may read", path);
}

static Buffer read_file(Drive *drive, const char *name, const char *path, bool *exists,
                        fc8_message *why)
{
    // What the player chose to open is never stood in for.
    bool is_first = strcmp(name, path_name(drive->first.text)) == 0;
    Buffer file = is_first ? (Buffer){0} : overlay_read_file(drive, name);
    *exists = file.bytes || is_first || files_exist(path);
    if (!*exists)
        message_fail(why, "the game needs %s, which is missing", *path ? path : name);
    if (!*exists || file.bytes) {
        note_hidden(drive, path);
        return file;
    }
    watch_add(drive->watch, path);
    if (is_first && path_ends_with(path, ".zip") && files_opens_as_folder(path)) {
        if (files_can_list(path, why))
            message_fail(why, "%s is a zip: name a cart in it, as in %s/CART.p8", path, path);
        return file;
    }
    if (is_first || may_read(path, why))
        file = files_read(path, FC8_MAX_FILE_SIZE, why);
    if (!file.bytes)
        return file;
    Digest digest = digest_of(&file);
    note_read(drive, path, digest);
    if (is_first)
        drive->owner.digest = digest;
    return file;
}

fc8_cart *drive_read_original(Drive *drive, const char *name, bool with_includes, bool *exists,
                              fc8_message *why)
{
    if (drive->config.is_writable)
        writer_flush(drive->tracker->writer);
    Path path = drive_path(drive, name);
    Buffer file = read_file(drive, name, path.text, exists, why);
    if (!file.bytes)
        return NULL;
    Includer user = {drive, name, path_folder(path.text)};
    fc8_includer includer = {&user, read_include};
    fc8_cart *cart =
        cart_file_parse(path.text, file.bytes, file.size, with_includes ? &includer : NULL, why);
    buffer_free(&file);
    return cart;
}

static fc8_cart *read_through_overlay(Drive *drive, const char *name, fc8_message *why)
{
    bool exists = false;
    fc8_cart *cart = drive_read_original(drive, name, true, &exists, why);
    if (exists && !cart)
        return NULL;
    Buffer rom = overlay_read_rom(drive, name, cart ? cart->rom : NULL);
    if (rom.size == FC8_ROM_SIZE) {
        cart = cart ? cart : cart_file_blank(why);
        if (cart)
            memcpy(cart->rom, rom.bytes, FC8_ROM_SIZE);
    }
    buffer_free(&rom);
    return cart;
}

fc8_cart *drive_read_cart(Drive *drive, const fc8_cart_key *key, fc8_message *why)
{
    const char *name = drive_name_of(drive, key);
    const CartInMemory *in_memory = drive_cart_in_memory(drive, name);
    fc8_cart *cart =
        in_memory ? in_memory->read(in_memory->user, why) : read_through_overlay(drive, name, why);
    if (cart)
        snprintf(cart->bbs_id, sizeof cart->bbs_id, "%.*s", FC8_BBS_ID_SIZE - 1,
                 drive_bbs_id(drive, name).text);
    return cart;
}

bool drive_may_hold_save(Drive *drive, const fc8_cart_key *key)
{
    const char *name = drive_name_of(drive, key);
    if (drive_cart_in_memory(drive, name))
        return false;
    if (drive_is_in_place(drive, name))
        return true;
    bool exists = false;
    fc8_message why;
    fc8_cart *cart = drive_read_original(drive, name, false, &exists, &why);
    Path rom_name = overlay_rom_name(name, cart ? cart->rom : NULL);
    fc8_cart_free(cart);
    return tracker_digest_now(drive->tracker, AREA_OVERLAY, rom_name.text) != DIGEST_MISSING;
}
