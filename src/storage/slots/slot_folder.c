#include "storage/slots/slot_folder.h"

#include "base/message.h"
#include "base/words.h"
#include "platform/files.h"
#include "storage/slots/slot.h"
#include "storage/slots/slot_notes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define AUTOMATIC_PREFIX "auto-"

enum { LATEST_SPARED = 2, HIGHEST_NUMBER = 1 << 30 };

// "-CRC", at the end of a folder's name or before its number.
static bool is_for_code(const char *name, const char *mark)
{
    for (const char *at = name; (at = strstr(at, mark)); at++) {
        const char *rest = at + strlen(mark);
        if (!*rest || (*rest == '-' && !rest[1 + strspn(rest + 1, "0123456789")]))
            return true;
    }
    return false;
}

SlotFolder slot_folder_find(const Home *home, Writer *writer, const Owner *cart, uint32_t code_sum)
{
    char title[3 * 64 + 1];
    words_escape(title, path_format("%.64s", path_stem(cart->path.text).text).text);
    Path mark = path_format("-%08" PRIx32, code_sum);
    Path all = home_own_file(home, "states");
    Path plain = path_join(all.text, path_format("%s%s", title, mark.text).text);

    SlotFolder folder = {.writer = writer};
    Owner owner;
    OwnersMatch best = OWNERS_OTHERS;
    FolderCache cache = {0};
    FolderNames names = folder_cache_names(&cache, all.text, "");
    for (int i = 0; i < names.count; i++) {
        if (!is_for_code(names.entries[i].name, mark.text))
            continue;
        Path path = path_join(all.text, names.entries[i].name);
        OwnersMatch match = owners_match(writer, path.text, cart, &owner);
        if (match > best && (match == OWNERS_LISTED || !owners_are_present(writer, path.text))) {
            best = match;
            folder.own = path;
        }
        if (match == OWNERS_UNKNOWN && strcmp(path.text, plain.text) != 0)
            folder.shared = path;
    }
    folder_cache_clear(&cache);

    // The list may still be on its way to the disk, with its folder.
    for (int number = 1; !*folder.own.text; number++) {
        Path path = number == 1 ? plain : path_format("%s-%d", plain.text, number);
        OwnersMatch match = owners_match(writer, path.text, cart, &owner);
        if (match == OWNERS_UNKNOWN || match == OWNERS_LISTED)
            folder.own = path;
        if (!*path.text)
            break;
    }
    if (strcmp(folder.own.text, plain.text) != 0 && files_is_folder(plain.text))
        folder.shared = plain;
    if (strcmp(folder.own.text, folder.shared.text) == 0)
        folder.shared = (Path){""};
    return folder;
}

static Path file_name(int slot)
{
    if (slot == RESUME_SLOT)
        return (Path){"resume.state"};
    if (slot >= AUTOMATIC_SLOTS_FROM)
        return path_format(AUTOMATIC_PREFIX "%d.state", slot - AUTOMATIC_SLOTS_FROM + 1);
    return slot > NUMBERED_SLOTS ? path_format("%d.old.state", slot - NUMBERED_SLOTS)
                                 : path_format("%d.state", slot);
}

Path slot_folder_path(const SlotFolder *folder, int slot)
{
    return path_join(folder->own.text, file_name(slot).text);
}

Buffer slot_folder_read(const SlotFolder *folder, int slot, fc8_message *why)
{
    Path path = slot_folder_path(folder, slot);
    Buffer file = writer_read(folder->writer, path.text, SLOT_LIMIT, why);
    if (file.bytes || files_exist(path.text))
        return file;
    file = files_read(path_join(folder->shared.text, file_name(slot).text).text, SLOT_LIMIT, why);
    SlotNotes notes;
    if (slot_notes_read(&file, &notes, "*"))
        buffer_free(&file);
    manifest_free(&notes.manifest);
    message_fail(why, "it is empty");
    return file;
}

static int compare_descending(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

int slot_folder_list(const SlotFolder *folder, int *slots, int room)
{
    FolderCache cache = {0};
    FolderNames names = folder_cache_names(&cache, folder->own.text, AUTOMATIC_PREFIX);
    int count = 0;
    for (int i = 0; i < names.count && count < room; i++) {
        const char *name = names.entries[i].name;
        long number = strtol(name + strlen(AUTOMATIC_PREFIX), NULL, 10);
        if (number < 1 || number > HIGHEST_NUMBER)
            continue;
        slots[count] = AUTOMATIC_SLOTS_FROM + (int)number - 1;
        count += strcmp(name, file_name(slots[count]).text) == 0;
    }
    folder_cache_clear(&cache);
    qsort(slots, (size_t)count, sizeof *slots, compare_descending);
    return count;
}

static int64_t played_in(const SlotFolder *folder, int slot)
{
    fc8_message why;
    SlotNotes notes;
    Buffer file = slot_folder_read(folder, slot, &why);
    slot_notes_read(&file, &notes, "*");
    manifest_free(&notes.manifest);
    buffer_free(&file);
    return notes.played;
}

// The one with the least play in it gives way, so that no run of short visits costs a long game.
Path slot_folder_next(const SlotFolder *folder)
{
    int slots[MOST_KEPT_SLOTS];
    int count = slot_folder_list(folder, slots, MOST_KEPT_SLOTS);
    if (count >= AUTOMATIC_SLOTS) {
        int chosen = count - 1;
        int64_t least = played_in(folder, slots[chosen]);
        for (int i = count - 2; i >= LATEST_SPARED - 1; i--) {
            int64_t played = played_in(folder, slots[i]);
            chosen = played < least ? i : chosen;
            least = played < least ? played : least;
        }
        files_remove(slot_folder_path(folder, slots[chosen]).text);
    }
    return slot_folder_path(folder, count > 0 ? slots[0] + 1 : AUTOMATIC_SLOTS_FROM);
}
