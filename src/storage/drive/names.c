#include "storage/drive/names.h"

#include "base/message.h"
#include "platform/paths.h"
#include "platform/spelling.h"
#include "storage/bbs_cache.h"
#include "storage/drive/overlay.h"
#include "storage/lookup.h"

#include <string.h>

void drive_place_tracker(Tracker *tracker, const Home *home, const char *resolved_folder)
{
    Path name = home->holds_one_game ? (Path){"game"} : overlay_folder_name(resolved_folder);
    Path history = home_own_file(home, "replaced");
    tracker->folders[AREA_CARTDATA] = home->cdata_path;
    tracker->folders[AREA_OVERLAY] = path_join(home_own_file(home, "overlay").text, name.text);
    tracker->folders[AREA_GAME] = path_format("%s", resolved_folder);
    tracker->history_folders[AREA_CARTDATA] = history;
    tracker->history_folders[AREA_OVERLAY] = path_join(history.text, name.text);
    tracker->history_folders[AREA_GAME] =
        path_join(history.text, path_format("%s-carts", name.text).text);
}

void drive_open(Drive *drive, DriveConfig config, const char *cart_path, Tracker *tracker,
                Watch *watch, Notices *notices)
{
    drive->config = config;
    drive->tracker = tracker;
    drive->watch = watch;
    drive->notices = notices;
    drive->first = path_respell(cart_path);
    drive->folder = path_resolve(path_folder(cart_path).text);
    drive->owner.path = path_resolve_folder(drive->first.text);
    drive_place_tracker(tracker, config.home, drive->folder.text);
    overlay_follow_cart(drive);
}

void drive_end_tick(Drive *drive)
{
    memory_files_clear(&drive->printed_this_tick);
}

void drive_close(Drive *drive)
{
    drive_end_tick(drive);
    memory_files_clear(&drive->bbs_ids);
    folder_cache_clear(&drive->folder_cache);
    quota_free(&drive->quota);
}

const char *drive_name_of(const Drive *drive, const fc8_cart_key *key)
{
    return *key->text ? key->text : path_name(drive->first.text);
}

const CartInMemory *drive_cart_in_memory(const Drive *drive, const char *name)
{
    return strcmp(name, path_name(drive->first.text)) == 0 ? drive->config.in_memory : NULL;
}

Path drive_name_beside(const Drive *drive, const char *from, const char *relative)
{
    if (*relative != '/' && *relative != '\\')
        return path_tidy(path_join(*from == '#' ? "." : path_folder(from).text, relative).text);
    // A file has one name, however it is reached.
    Path name = path_tidy(relative);
    Path root = path_resolve(drive->config.home->root_path.text);
    Path whole = path_join(root.text, name.text + (*name.text == '/'));
    const char *inside = path_below(drive->folder.text, whole.text);
    return inside ? path_format("%s", inside) : name;
}

bool drive_is_inside(const char *name)
{
    return *name != '/' && *name != '#' && strncmp(name, "../", 3) != 0;
}

bool drive_is_in_place(const Drive *drive, const char *name)
{
    return drive->config.is_writable && !drive->tracker->is_replayed && drive_is_inside(name);
}

Path drive_tracked_name(const Drive *drive, const char *path)
{
    Path resolved = path_resolve_folder(path);
    const char *inside = path_below(drive->folder.text, resolved.text);
    return inside ? path_format("%s", inside) : resolved;
}

Path drive_find_download(Drive *drive, const char *id)
{
    const char *home = drive->config.home->folder.text;
    const Path folders[] = {drive->config.home->root_path, path_join(home, "bbs/carts"),
                            bbs_cache_folder(home, id)};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        Path name = lookup_id(&drive->folder_cache, folders[i].text, id);
        if (*name.text)
            return path_join(folders[i].text, name.text);
    }
    return (Path){""};
}

void drive_set_bbs_id(Drive *drive, const char *name, const char *id)
{
    memory_files_write(&drive->bbs_ids, name, id, strlen(id), false);
}

Path drive_bbs_id(Drive *drive, const char *name)
{
    const Buffer *known = memory_files_find(&drive->bbs_ids, name);
    if (known)
        return path_format("%s", (const char *)known->bytes);
    Path path = drive_path(drive, name);
    bool is_download = *name == '#' || bbs_cache_holds(drive->config.home->folder.text, path.text);
    return is_download ? bbs_id_of_file(path.text) : (Path){""};
}

Path drive_path(Drive *drive, const char *name)
{
    if (!*name || strcmp(name, path_name(drive->first.text)) == 0)
        return drive->first;
    if (*name == '#')
        return drive_find_download(drive, name + 1);
    if (*name == '/')
        return path_join(drive->config.home->root_path.text, name + 1);
    // Spelt as the user spelt the folder, since messages show it.
    if (!strchr(drive->first.text, '/') && !path_is_absolute(name))
        return path_format("%s", name);
    return path_join(path_folder(drive->first.text).text, name);
}

bool drive_refuse(Drive *drive, const char *call, const char *name, const fc8_message *fault,
                  fc8_message *why)
{
    // A spent quota names no file, so that the player hears of it once.
    bool is_spent = drive->quota.has_refused;
    drive->quota.has_refused = false;
    if (is_spent)
        return message_fail(why, "%s", fault->text);
    return message_fail(why, "%s() to %.80s was refused: %s", call, name, fault->text);
}
