// The overlay goes by folder and name, so it has to follow a cart that is renamed or moved. The old
// files are copied and not taken, since their drive may only be unplugged.
#include "platform/files.h"
#include "storage/drive/overlay.h"

#include <stdlib.h>
#include <string.h>

// The newer file wins. With no history to keep the other in, one that is there stays.
static bool copy_file(const char *from, const char *to, const char *history)
{
    int64_t modified = files_modified(from);
    if (!modified || (files_exist(to) && (!history || files_modified(to) >= modified)))
        return true;
    fc8_message why;
    Path kept;
    Buffer old = files_read(to, HISTORY_FILE_LIMIT, &why);
    Buffer content = files_read(from, HISTORY_FILE_LIMIT, &why);
    bool is_copied = content.bytes &&
                     (!old.bytes ||
                      history_keep(history, KEEP_ROUTINE, &old, files_modified(to), &kept, &why)) &&
                     files_save(to, content.bytes, content.size, NULL, &why);
    if (is_copied)
        files_set_modified(to, modified);
    buffer_free(&old);
    buffer_free(&content);
    return is_copied;
}

static bool copy_folder(FolderCache *cache, const Path *from, const Path *to, const Path *history)
{
    bool is_copied = true;
    FolderNames names = folder_cache_names(cache, from->text, "");
    for (int i = 0; i < names.count; i++) {
        const char *name = names.entries[i].name;
        Path file = path_join(from->text, name);
        if (!owners_is_list(name) && files_is_file(file.text))
            is_copied &= copy_file(file.text, path_join(to->text, name).text,
                                   history ? path_join(history->text, name).text : NULL);
    }
    return is_copied;
}

static bool copy_own_rom(Drive *drive, const Tracker *old, const char *old_name, const uint8_t *rom)
{
    Path from = overlay_rom_name(old_name, rom);
    Path to = overlay_rom_name(path_name(drive->first.text), rom);
    Path old_history = tracker_history(old, AREA_OVERLAY, from.text);
    Path history = tracker_history(drive->tracker, AREA_OVERLAY, to.text);
    int count = 0;
    SaveCopy *copies = history_list(&drive->folder_cache, old_history.text, &count);
    for (int i = 0; i < count; i++)
        copy_file(history_path(old_history.text, &copies[i]).text,
                  history_path(history.text, &copies[i]).text, NULL);
    free(copies);
    return copy_file(tracker_path(old, AREA_OVERLAY, from.text).text,
                     tracker_path(drive->tracker, AREA_OVERLAY, to.text).text, history.text);
}

// A cart that left its folder brings what it stored in itself. A folder that is gone brings all.
static void follow(Drive *drive, const Owner *former, const Owner *cart, const Buffer *file)
{
    Tracker *tracker = drive->tracker;
    Path old_folder = path_folder(former->path.text);
    Tracker old = {0};
    drive_place_tracker(&old, drive->config.home, old_folder.text);
    fc8_message why;
    fc8_cart *parsed = fc8_cart_parse(file->bytes, file->size, NULL, &why);
    bool is_copied = parsed != NULL;
    if (is_copied && !files_exist(old_folder.text)) {
        copy_folder(&drive->folder_cache, &old.history_folders[AREA_OVERLAY],
                    &tracker->history_folders[AREA_OVERLAY], NULL);
        is_copied =
            copy_folder(&drive->folder_cache, &old.folders[AREA_OVERLAY],
                        &tracker->folders[AREA_OVERLAY], &tracker->history_folders[AREA_OVERLAY]);
    }
    if (is_copied && copy_own_rom(drive, &old, path_name(former->path.text), parsed->rom)) {
        owners_set(tracker->writer, tracker->folders[AREA_OVERLAY].text, cart, true);
        owners_set(tracker->writer, old.folders[AREA_OVERLAY].text, former, false);
    }
    fc8_cart_free(parsed);
}

void overlay_follow_cart(Drive *drive)
{
    Tracker *tracker = drive->tracker;
    const char *own = tracker->folders[AREA_OVERLAY].text;
    Path all = path_folder(own);
    Owner cart = drive->owner;
    Owner former;
    if (tracker->is_replayed || drive->config.is_writable || !files_is_folder(all.text) ||
        owners_match(tracker->writer, own, &cart, &former) == OWNERS_LISTED)
        return;
    Buffer file = tracker_peek(tracker, AREA_GAME, cart.path.text);
    cart.digest = digest_of(&file);
    FolderNames names = folder_cache_names(&drive->folder_cache, all.text, "");
    bool has_moved = false;
    for (int i = 0; file.bytes && i < names.count && !has_moved; i++) {
        Path folder = path_join(all.text, names.entries[i].name);
        has_moved = owners_match(tracker->writer, folder.text, &cart, &former) == OWNERS_MOVED;
    }
    if (has_moved)
        follow(drive, &former, &cart, &file);
    buffer_free(&file);
}
