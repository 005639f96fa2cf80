#include "storage/saves/saves.h"

#include "base/message.h"
#include "platform/files.h"
#include "storage/saves/cartdata_file.h"

#include <string.h>

static Path name_of(const char *id)
{
    return path_format("%s.p8d.txt", id);
}

static void set_aside(Saves *saves, const char *path, const char *fault)
{
    Path file = path_follow(path);
    Path aside = files_first_unused(file.text, "damaged");
    saves->is_in_the_way = !files_rename(file.text, aside.text);
    fc8_message warning;
    if (saves->is_in_the_way)
        message_fail(&warning, "progress is not saved: %s is damaged (%s) and cannot be moved",
                     path, fault);
    else
        message_fail(&warning, "the save is damaged (%s), and was set aside as %s", fault,
                     aside.text);
    notices_warn(saves->notices, warning.text);
}

// The fault may pass, so the file stays where the next run will find it.
static void leave_unread(Saves *saves, const char *path)
{
    fc8_message warning;
    message_fail(&warning, "progress is not saved: %s cannot be read", path);
    notices_warn(saves->notices, warning.text);
    saves->is_in_the_way = true;
}

static void open_save(Saves *saves, const Path *name)
{
    saves->name = *name;
    saves->is_in_the_way = false;
    memset(saves->bytes, 0, sizeof saves->bytes);
    fc8_message fault;
    Buffer text = tracker_read(saves->tracker, AREA_CARTDATA, name->text);
    saves->exists = text.bytes && cartdata_parse(saves->bytes, &text, &fault);
    Path path = tracker_path(saves->tracker, AREA_CARTDATA, name->text);
    bool is_faulty = !saves->exists && !saves->tracker->is_replayed && files_exist(path.text);
    if (is_faulty && text.bytes)
        set_aside(saves, path.text, fault.text);
    else if (is_faulty)
        leave_unread(saves, path.text);
    buffer_free(&text);
    tracker_note_read(saves->tracker, AREA_CARTDATA, name->text,
                      saves->exists ? cartdata_digest_of_bytes(saves->bytes) : DIGEST_MISSING);
}

// The console holds the very save on the disk, so its next write undoes nothing.
static void note_agreement(Saves *saves)
{
    ManifestEntry *entry =
        manifest_find(&saves->tracker->manifest, AREA_CARTDATA, saves->name.text);
    if (entry && entry->keep > KEEP_ROUTINE)
        entry->keep = KEEP_ROUTINE;
}

bool saves_read(Saves *saves, const char *id, uint8_t bytes[FC8_CARTDATA_SIZE])
{
    Path name = name_of(id);
    open_save(saves, &name);
    note_agreement(saves);
    saves->jump = JUMP_NONE;
    if (saves->exists)
        memcpy(bytes, saves->bytes, FC8_CARTDATA_SIZE);
    return saves->exists;
}

static bool may_replace(Saves *saves, fc8_message *why)
{
    if (!quota_holds(&saves->quota, saves->name.text) &&
        !*tracker_path(saves->tracker, AREA_CARTDATA, saves->name.text).text)
        return message_fail(why, "the path of the save is too long");
    return quota_charge(&saves->quota, saves->name.text, CARTDATA_TEXT_SIZE, false, why);
}

void saves_write(Saves *saves, const char *id, const uint8_t bytes[FC8_CARTDATA_SIZE])
{
    // After a state is loaded, the file may not have been looked at, or not lately.
    Path name = name_of(id);
    if (saves->jump == JUMP_STATE || strcmp(name.text, saves->name.text) != 0)
        open_save(saves, &name);
    bool is_same = memcmp(saves->bytes, bytes, FC8_CARTDATA_SIZE) == 0;
    fc8_message why;
    if (saves->is_in_the_way) {
        saves->tracker->has_lost_save |= !is_same;
    } else if (is_same && (saves->exists || saves->jump != JUMP_NONE)) {
        if (saves->jump == JUMP_STATE)
            note_agreement(saves);
    } else if (!may_replace(saves, &why)) {
        fc8_message warning;
        message_fail(&warning, "progress is not saved: %s", why.text);
        notices_warn(saves->notices, warning.text);
        saves->tracker->has_lost_save = true;
    } else {
        char text[CARTDATA_TEXT_SIZE + 1] = "";
        cartdata_format(text, bytes);
        tracker_write_save(saves->tracker, AREA_CARTDATA, name.text,
                           &BUFFER_VIEW(text, CARTDATA_TEXT_SIZE), cartdata_digest_of_bytes(bytes));
        if (saves->jump == JUMP_REWIND)
            journal_forget(saves->tracker->journal);
        memcpy(saves->bytes, bytes, FC8_CARTDATA_SIZE);
        saves->exists = true;
    }
    saves->jump = JUMP_NONE;
}

bool saves_hold(Saves *saves, const char *id, const uint8_t bytes[FC8_CARTDATA_SIZE])
{
    return tracker_digest_now(saves->tracker, AREA_CARTDATA, name_of(id).text) ==
           cartdata_digest_of_bytes(bytes);
}

bool saves_bring_back(Saves *saves, const char *name, const Buffer *copy, fc8_message *why)
{
    uint8_t bytes[FC8_CARTDATA_SIZE];
    fc8_message fault;
    if (!cartdata_read(bytes, copy, &fault))
        return message_fail(why, "the copy is damaged: %s", fault.text);
    tracker_track(saves->tracker, AREA_CARTDATA, name, KEEP_UNDONE);
    tracker_write_save(saves->tracker, AREA_CARTDATA, name, copy, cartdata_digest_of_bytes(bytes));
    saves->name = (Path){""};
    return true;
}

void saves_note_jump(Saves *saves, Jump jump)
{
    if (jump > saves->jump)
        saves->jump = jump;
}
