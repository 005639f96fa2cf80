// cstore() and extcmd("label"): changes to a cart's data.
#include "base/message.h"
#include "platform/files.h"
#include "storage/cart_files.h"
#include "storage/drive/confine.h"
#include "storage/drive/names.h"
#include "storage/drive/overlay.h"

#include <string.h>

typedef struct {
    size_t address;
    const uint8_t *bytes;
    size_t size;
    const uint8_t *label;
} Change;

// A save that the disk did not take, as against one that the cart may not make.
static bool lose(Drive *drive)
{
    drive->tracker->has_lost_save = true;
    return false;
}

// Brings the ROM up to date with what earlier calls stored.
static bool read_stored(Drive *drive, const char *rom_name, uint8_t *rom, fc8_message *why)
{
    Buffer earlier = tracker_read(drive->tracker, AREA_OVERLAY, rom_name);
    bool is_whole = earlier.size == FC8_ROM_SIZE;
    if (is_whole)
        memcpy(rom, earlier.bytes, FC8_ROM_SIZE);
    buffer_free(&earlier);
    return is_whole || !tracker_holds(drive->tracker, AREA_OVERLAY, rom_name) ||
           message_fail(why, "%s is damaged or cannot be read",
                        tracker_path(drive->tracker, AREA_OVERLAY, rom_name).text) ||
           lose(drive);
}

static bool store_in_overlay(Drive *drive, const char *name, const Change *change, fc8_message *why)
{
    bool exists = false;
    fc8_cart *cart = drive_read_original(drive, name, false, &exists, why);
    if (exists && !cart)
        return false;
    Path rom_name = overlay_rom_name(name, cart ? cart->rom : NULL);
    cart = cart ? cart : cart_file_blank(why);
    bool is_stored = cart && read_stored(drive, rom_name.text, cart->rom, why);
    if (is_stored) {
        memcpy(cart->rom + change->address, change->bytes, change->size);
        is_stored = overlay_write_rom(drive, name, &rom_name, cart->rom, why);
    }
    fc8_cart_free(cart);
    return is_stored;
}

static Buffer changed_file(const char *path, const Buffer *old, const Change *change,
                           fc8_message *why)
{
    Buffer file = {0};
    fc8_cart *cart =
        old->bytes ? fc8_cart_parse(old->bytes, old->size, NULL, why) : cart_file_blank(why);
    if (!cart)
        return file;
    if (change->bytes)
        memcpy(cart->rom + change->address, change->bytes, change->size);
    fc8_format format = FC8_FORMAT_TEXT;
    cart_file_format_of(path, &format);
    file.bytes = old->bytes ? fc8_cart_rewrite(old->bytes, old->size, cart->rom, change->label,
                                               &file.size, why)
                            : fc8_cart_write(cart, format, &file.size, why);
    fc8_cart_free(cart);
    return file;
}

// The cart as it was before this run first changed it.
static bool back_up(const Drive *drive, const char *name, const Buffer *old, fc8_message *why)
{
    Path in_overlay = tracker_path(drive->tracker, AREA_OVERLAY, name);
    Path backup = path_format("backup/%s/%s", path_name(path_folder(in_overlay.text).text),
                              path_name(in_overlay.text));
    return files_replace(home_own_file(drive->config.home, backup.text).text, old->bytes, old->size,
                         why);
}

static bool replace_cart(Drive *drive, const char *name, const char *path, const Buffer *old,
                         const Buffer *fresh, fc8_message *why)
{
    if (old->bytes && !quota_holds(&drive->quota, path) && !back_up(drive, name, old, why))
        return lose(drive);
    if (!quota_charge(&drive->quota, path, fresh->size, false, why))
        return false;
    KeptSave kept = {0};
    if (!tracker_replace_cart(drive->tracker, drive_tracked_name(drive, path).text, fresh, &kept,
                              why))
        return lose(drive);
    guard_announce(&kept, drive->notices);
    if (strcmp(path, drive->owner.path.text) == 0)
        drive->owner.digest = digest_of(fresh);
    if (!old->bytes)
        folder_cache_clear(&drive->folder_cache);
    watch_accept(drive->watch, path);
    return true;
}

// Whether a tool cart may write that file in the root path. If so, its name starts there.
static bool reaches_in_root(Drive *drive, Path *name)
{
    Path in_root;
    if (!drive->config.is_tool || !drive->config.is_writable || *name->text == '#' ||
        !confine_tool_path(drive, drive_path(drive, name->text).text, &in_root, NULL) ||
        *in_root.text != '/')
        return false;
    *name = in_root;
    return true;
}

// An editor may save the same file at any time, so this one write is not left for later.
static bool store_in_place(Drive *drive, const char *name, const Change *change, fc8_message *why)
{
    Path path;
    bool is_in_root = *name == '/';
    const Path *folder = is_in_root ? &drive->config.home->root_path : &drive->folder;
    if (!confine_path(drive, folder->text, name + is_in_root, &path, why))
        return false;
    writer_flush(drive->tracker->writer);
    Buffer old = files_read(path.text, FC8_MAX_FILE_SIZE, why);
    if (!old.bytes && files_exist(path.text))
        return lose(drive);
    Buffer fresh = changed_file(path.text, &old, change, why);
    bool is_stored = fresh.bytes && (buffer_equals(&old, fresh.bytes, fresh.size) ||
                                     replace_cart(drive, name, path.text, &old, &fresh, why));
    buffer_free(&old);
    buffer_free(&fresh);
    return is_stored;
}

static bool find_target(Drive *drive, const fc8_cart_key *from, const char *wanted, Path *name,
                        fc8_message *why)
{
    fc8_cart_key key = *from;
    bool exists = !wanted || drive_find_cart(drive, from, wanted, &key, why);
    *name = path_format("%s", drive_name_of(drive, &key));
    if (!wanted || *wanted == '#')
        return exists;
    // An author who names a format gets it, though a cart of that name exists in another.
    fc8_format format = FC8_FORMAT_TEXT;
    bool names_format = cart_file_format_of(wanted, &format);
    bool is_in_place = drive_is_in_place(drive, name->text) || reaches_in_root(drive, name);
    if (!exists || (names_format && is_in_place)) {
        Path file = path_format("%s%s", wanted, names_format ? "" : ".p8");
        *name = drive_name_beside(drive, drive_name_of(drive, from), file.text);
    }
    return (exists && !drive->config.is_writable) || reaches_in_root(drive, name) ||
           confine_name(name->text, why);
}

bool drive_store_cart(Drive *drive, const fc8_cart_key *from, const char *name, size_t address,
                      const uint8_t *bytes, size_t size, fc8_message *why)
{
    if (address >= FC8_ROM_SIZE)
        return true;
    Change change = {address, bytes, size < FC8_ROM_SIZE - address ? size : FC8_ROM_SIZE - address,
                     NULL};
    Path target;
    fc8_message fault;
    bool is_stored = find_target(drive, from, name, &target, &fault);
    const CartInMemory *in_memory = drive_cart_in_memory(drive, target.text);
    if (is_stored && in_memory)
        in_memory->store(in_memory->user, address, bytes, change.size);
    else if (is_stored &&
             (drive_is_in_place(drive, target.text) || reaches_in_root(drive, &target)))
        is_stored = store_in_place(drive, target.text, &change, &fault);
    else if (is_stored)
        is_stored = store_in_overlay(drive, target.text, &change, &fault);
    return is_stored || drive_refuse(drive, "cstore", name ? name : target.text, &fault, why);
}

bool drive_set_label(Drive *drive, const fc8_cart_key *key, const uint8_t *label, fc8_message *why)
{
    const char *name = drive_name_of(drive, key);
    fc8_message fault;
    const CartInMemory *in_memory = drive_cart_in_memory(drive, name);
    if (in_memory)
        in_memory->set_label(in_memory->user, label);
    return in_memory || !drive_is_in_place(drive, name) ||
           store_in_place(drive, name, &(Change){.label = label}, &fault) ||
           drive_refuse(drive, "extcmd", name, &fault, why);
}

bool drive_bring_back(Drive *drive, FileArea area, const char *name, const Buffer *copy,
                      fc8_message *why)
{
    tracker_track(drive->tracker, area, name, KEEP_UNDONE);
    if (area == AREA_OVERLAY)
        return overlay_write_file(drive, name, copy, false, why);
    if (!drive_is_in_place(drive, name))
        return message_fail(why, "only -writable lets a cart's own file change");
    fc8_cart *cart = fc8_cart_parse(copy->bytes, copy->size, NULL, why);
    bool is_stored =
        cart && store_in_place(drive, name, &(Change){0, cart->rom, FC8_ROM_SIZE, NULL}, why);
    fc8_cart_free(cart);
    return is_stored;
}
