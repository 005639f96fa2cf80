// Which cart a name in load(), reload() or cstore() means.
#include "base/message.h"
#include "platform/files.h"
#include "storage/bbs_cache.h"
#include "storage/cart_files.h"
#include "storage/drive/names.h"
#include "storage/drive/overlay.h"
#include "storage/lookup.h"

#include <string.h>

static const char *const endings[] = {".p8", ".p8.png", ".p8.rom", ".png"};

enum { ENDINGS = sizeof endings / sizeof *endings };

// Respells the name if that finds the cart.
static bool is_cart(Drive *drive, Path *name)
{
    if (!path_names_cart(name->text))
        return false;
    const Path *base = *name->text == '/' ? &drive->config.home->root_path : &drive->folder;
    *name = lookup_spelling(&drive->folder_cache, base->text, name->text);
    return files_is_file(drive_path(drive, name->text).text) ||
           overlay_holds_cart(drive, name->text);
}

// A game that loads "two.p8" is often passed around with two.p8.png.
static Path find_in_any_format(Drive *drive, Path name)
{
    Path exact = name;
    if (is_cart(drive, &exact))
        return exact;
    int length = (int)(path_name(name.text) - name.text) + (int)strlen(path_stem(name.text).text);
    for (int i = 0; i < ENDINGS && length > 0; i++) {
        Path other = path_format("%.*s%s", length, name.text, endings[i]);
        if (is_cart(drive, &other))
            return other;
    }
    return (Path){""};
}

// A game that finds no save cart goes on to make one, which is news to a state from before.
static void note_missing(Drive *drive, const Path *wanted)
{
    fc8_format format;
    Path name =
        path_format("%s%s", wanted->text, cart_file_format_of(wanted->text, &format) ? "" : ".p8");
    if (!drive_is_inside(name.text) || drive->tracker->manifest.count >= MANIFEST_MOST_MISSING)
        return;
    tracker_note_read(drive->tracker, AREA_GAME, name.text, DIGEST_MISSING);
    if (drive_is_in_place(drive, name.text))
        return;
    tracker_note_read(drive->tracker, AREA_OVERLAY, overlay_file_name(name.text).text,
                      DIGEST_MISSING);
    tracker_note_read(drive->tracker, AREA_OVERLAY, overlay_rom_name(name.text, NULL).text,
                      DIGEST_MISSING);
}

static Path find_by_name(Drive *drive, const char *from, const char *wanted, fc8_message *why)
{
    if (drive->config.is_writable)
        writer_flush(drive->tracker->writer);
    Path beside = drive_name_beside(drive, from, wanted);
    Path name = find_in_any_format(drive, beside);
    if (!*name.text && strchr(from, '/'))
        name = find_in_any_format(drive, drive_name_beside(drive, "", wanted));
    if (*name.text)
        return name;
    note_missing(drive, &beside);
    message_fail(why, "the game needs %s%s: put it in %s", path_name(beside.text),
                 path_names_cart(wanted) ? "" : ".p8",
                 path_folder(drive_path(drive, beside.text).text).text);
    return name;
}

static Path find_id_beside(Drive *drive, const char *neighbour, const char *id)
{
    if (*neighbour == '#')
        return (Path){""};
    Path folder = path_folder(drive_path(drive, neighbour).text);
    Path revision = bbs_cache_revision(drive->config.home->folder.text, folder.text, id);
    Path file = lookup_id(&drive->folder_cache, folder.text, revision.text);
    if (!*file.text)
        file = lookup_id(&drive->folder_cache, folder.text, id);
    if (!*file.text)
        return file;
    Path name = drive_name_beside(drive, neighbour, file.text);
    drive_set_bbs_id(drive, name.text, bbs_id_of_file(file.text).text);
    return name;
}

// The overlay goes by a cart's name, so that is the id as asked for wherever it finds the cart.
static Path find_id_in_downloads(Drive *drive, const char *id)
{
    const Home *home = drive->config.home;
    Path revision = bbs_cache_revision(home->folder.text, home->root_path.text, id);
    Path by_revision = drive_find_download(drive, revision.text);
    Path by_id = drive_find_download(drive, id);
    if (*by_revision.text && strcmp(by_revision.text, by_id.text) != 0)
        return path_format("#%s", revision.text);
    return *by_id.text ? path_format("#%s", id) : by_id;
}

static Path find_by_id(Drive *drive, const char *from, const char *id, fc8_message *why)
{
    Path name = find_id_beside(drive, from, id);
    if (!*name.text)
        name = find_id_beside(drive, "", id);
    if (!*name.text)
        name = find_id_in_downloads(drive, id);
    if (!*name.text)
        message_fail(why, "the game needs %s.p8.png from the BBS: put it in %s", id,
                     drive->folder.text);
    return name;
}

bool drive_find_cart(Drive *drive, const fc8_cart_key *from, const char *name, fc8_cart_key *found,
                     fc8_message *why)
{
    const char *from_name = drive_name_of(drive, from);
    Path result = *name == '#' ? find_by_id(drive, from_name, name + 1, why)
                               : find_by_name(drive, from_name, name, why);
    if (!*result.text)
        return false;
    if (strlen(result.text) >= sizeof found->text)
        return message_fail(why, "the name of a cart is too long: %s", result.text);
    bool is_first = strcmp(result.text, path_name(drive->first.text)) == 0;
    *found = (fc8_cart_key){""};
    memcpy(found->text, result.text, is_first ? 0 : strlen(result.text));
    return true;
}
