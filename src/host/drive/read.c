// Reads carts and their includes, the overlay first.
#include "host/carts.h"
#include "host/drive/names.h"
#include "host/drive/overlay.h"
#include "host/files.h"
#include "host/message.h"

#include <string.h>

typedef struct {
    Drive *drive;
    const char *cart_name;
    Path folder;
} Includer;

static void note_read(Drive *drive, const char *path, Digest digest)
{
    store_note_read(drive->store, STORE_GAME, drive_name_in_store(drive, path).text, digest);
}

// An edit of the real file ends the overlay's turn, so it counts though the cart does not read it.
static void note_hidden(Drive *drive, const char *path)
{
    Path name = drive_name_in_store(drive, path);
    store_note_read(drive->store, STORE_GAME, name.text,
                    store_digest_now(drive->store, STORE_GAME, name.text));
}

static uint8_t *read_include(void *user, const char *wanted, size_t *size, fc8_message *why)
{
    Includer *includer = user;
    Drive *drive = includer->drive;
    Path name = drive_name_beside(drive, includer->cart_name, wanted);
    Path path = carts_include_path(&drive->folders, includer->folder.text, wanted);
    Blob text = carts_names_text(wanted) ? overlay_read_file(drive, name.text) : (Blob){0};
    if (text.bytes) {
        note_hidden(drive, path.text);
    } else {
        watch_add(drive->watch, path.text);
        text.bytes = carts_read_include(includer->folder.text, path.text, &text.size, why);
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

static Blob read_file(Drive *drive, const char *name, const char *path, bool *exists,
                      fc8_message *why)
{
    // What the player chose to open is never stood in for.
    bool is_first = strcmp(name, path_name(drive->first.text)) == 0;
    Blob file = is_first ? (Blob){0} : overlay_read_file(drive, name);
    *exists = file.bytes || is_first || files_exist(path);
    if (!*exists)
        message_fail(why, "the game needs %s, which is missing", *path ? path : name);
    if (!*exists || file.bytes) {
        note_hidden(drive, path);
        return file;
    }
    watch_add(drive->watch, path);
    if (is_first || may_read(path, why))
        file = files_read_blob(path, FC8_MAX_FILE_SIZE, why);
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
    Blob rom = overlay_read_rom(drive, name, cart ? cart->rom : NULL);
    if (rom.size == FC8_ROM_SIZE) {
        cart = cart ? cart : carts_blank(why);
        if (cart)
            memcpy(cart->rom, rom.bytes, FC8_ROM_SIZE);
    }
    blob_free(&rom);
    if (cart)
        snprintf(cart->bbs_id, sizeof cart->bbs_id, "%.*s", FC8_BBS_ID_SIZE - 1,
                 drive_bbs_id(drive, name).text);
    return cart;
}

bool drive_may_hold_save(Drive *drive, const fc8_cart_key *key)
{
    const char *name = drive_name_of(drive, key);
    if (drive_is_in_place(drive, name))
        return true;
    bool exists = false;
    fc8_message why;
    fc8_cart *cart = drive_read_original(drive, name, false, &exists, &why);
    Path rom_name = overlay_rom_name(name, cart ? cart->rom : NULL);
    fc8_cart_free(cart);
    return store_digest_now(drive->store, STORE_OVERLAY, rom_name.text) != DIGEST_MISSING;
}
