// Saving and loading slots, and undoing either.
#include "base/message.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "session/parts.h"
#include "storage/slots/slot.h"

#include <stdlib.h>
#include <string.h>

static SlotFolder folder_of_code(Session *session, const fc8_cart *cart)
{
    return slot_folder_find(&session->config.home, session->writer, &session->drive.owner,
                            session_code_sum(cart));
}

// A cart that has slots only under its former code keeps that folder.
SlotFolder session_slot_folder(Session *session)
{
    SlotFolder folder = folder_of_code(session, session->cart);
    if (!session->cart->former || files_is_folder(folder.own.text))
        return folder;
    SlotFolder former = folder_of_code(session, session->cart->former);
    return files_is_folder(former.own.text) || *former.shared.text ? former : folder;
}

SlotFolder session_claim_slot_folder(Session *session)
{
    SlotFolder folder = session_slot_folder(session);
    owners_set(session->writer, folder.own.text, &session->drive.owner, true);
    return folder;
}

uint32_t session_parameter_sum(const Session *session)
{
    const char *parameter = session_parameter(session);
    return (uint32_t)crc32_z(0, (const uint8_t *)parameter, strlen(parameter));
}

bool session_read_notes(const Session *session, const Buffer *file, SlotNotes *notes)
{
    return slot_notes_read(file, notes, path_name(session->drive.first.text));
}

Buffer session_pack_slot(Session *session, SlotCause cause)
{
    // The manifest must tell of the cartdata that is in the state.
    session_flush_cartdata(session);
    SlotPreview preview = {.saved_at = clock_unix_time()};
    fc8_picture(session->console, preview.thumbnail);
    size_t size = 0;
    uint8_t *state = fc8_save_state(session->console, &size);
    Buffer file = state ? slot_pack(&preview, state, size) : (Buffer){0};
    free(state);
    SlotNotes notes = {cause, session->resume.run, session_parameter_sum(session),
                       session->ticks_played, session->tracker.manifest};
    if (file.bytes && !slot_notes_append(&file, &notes, path_name(session->drive.first.text)))
        buffer_free(&file);
    return file;
}

static Buffer read_slot(Session *session, int slot, fc8_message *why)
{
    SlotFolder folder = session_slot_folder(session);
    return slot_folder_read(&folder, slot, why);
}

bool session_preview_slot(Session *session, int slot, SlotPreview *preview)
{
    fc8_message why;
    Buffer file = read_slot(session, slot, &why);
    bool is_full = file.bytes && slot_unpack(&file, preview, &why) > 0;
    if (is_full)
        preview->age = session_age_of(session, &file);
    buffer_free(&file);
    return is_full;
}

// This run's own resume point is only the present over again.
static bool list_slot(const Session *session, const SlotFolder *folder, int slot, KeptSlot *kept)
{
    fc8_message why;
    SlotNotes notes;
    Buffer file = slot_folder_read(folder, slot, &why);
    bool is_own = session_read_notes(session, &file, &notes) && slot == RESUME_SLOT &&
                  notes.run == session->resume.run && session->phase == FC8_RUNNING;
    bool is_listed = file.bytes && !is_own;
    bool is_players = slot != RESUME_SLOT && slot < AUTOMATIC_SLOTS_FROM;
    *kept = (KeptSlot){slot, is_players ? SLOT_SAVED : notes.cause};
    manifest_free(&notes.manifest);
    buffer_free(&file);
    return is_listed;
}

int session_list_slots(Session *session, KeptSlot kept[MOST_KEPT_SLOTS])
{
    enum { AUTOMATIC_ROOM = MOST_KEPT_SLOTS - 2 * NUMBERED_SLOTS - 1 };
    SlotFolder folder = session_slot_folder(session);
    int count = 0;
    for (int slot = 1; slot <= NUMBERED_SLOTS; slot++)
        count += list_slot(session, &folder, slot, &kept[count]);
    count += list_slot(session, &folder, RESUME_SLOT, &kept[count]);
    int automatic[AUTOMATIC_ROOM];
    int automatic_count = slot_folder_list(&folder, automatic, AUTOMATIC_ROOM);
    for (int i = 0; i < automatic_count; i++)
        count += list_slot(session, &folder, automatic[i], &kept[count]);
    for (int slot = 1; slot <= NUMBERED_SLOTS; slot++)
        count += list_slot(session, &folder, NUMBERED_SLOTS + slot, &kept[count]);
    return count;
}

static bool write_slot(const SlotFolder *folder, int slot, const Buffer *file, fc8_message *why)
{
    return files_save(slot_folder_path(folder, slot).text, file->bytes, file->size, NULL, why);
}

// The player waits for this write, so that "saved" is the truth.
bool session_save_slot(Session *session, int slot)
{
    if (session->is_lent) {
        notices_alert(&session->notices, "state %d was not saved: the cart is stopped", slot);
        return false;
    }
    SlotFolder folder = session_claim_slot_folder(session);
    fc8_message why;
    if (!fc8_can_save_state(session->console, &why)) {
        notices_alert(&session->notices, "state %d was not saved: %s", slot, why.text);
        return false;
    }
    Buffer old = slot_folder_read(&folder, slot, &why);
    bool is_clear = old.bytes ? write_slot(&folder, NUMBERED_SLOTS + slot, &old, &why)
                              : !files_exist(slot_folder_path(&folder, slot).text);
    Buffer file = is_clear ? session_pack_slot(session, SLOT_SAVED) : (Buffer){0};
    bool is_saved =
        is_clear && (file.bytes ? write_slot(&folder, slot, &file, &why) : message_no_memory(&why));
    if (is_saved) {
        session->undos[UNDO_SAVE] = (Undo){.is_possible = old.bytes != NULL};
        session->saved_slot = slot;
        writer_flush(session->writer);
        notices_tell(&session->notices, "saved state %d", slot);
    } else {
        notices_alert(&session->notices, "state %d was not saved: %s", slot, why.text);
    }
    buffer_free(&old);
    buffer_free(&file);
    return is_saved;
}

static bool swap_saved_slot(Session *session, fc8_message *why)
{
    int slot = session->saved_slot;
    SlotFolder folder = session_slot_folder(session);
    Buffer old = slot_folder_read(&folder, NUMBERED_SLOTS + slot, why);
    Buffer present = old.bytes ? slot_folder_read(&folder, slot, why) : (Buffer){0};
    bool is_swapped = present.bytes && write_slot(&folder, slot, &old, why) &&
                      write_slot(&folder, NUMBERED_SLOTS + slot, &present, why);
    if (is_swapped)
        notices_tell(&session->notices, "state %d is the %s one again", slot,
                     session->undos[UNDO_SAVE].is_redo ? "new" : "old");
    buffer_free(&old);
    buffer_free(&present);
    return is_swapped;
}

void session_keep_for_undo(Session *session, Buffer file, SlotCause cause, bool was_running)
{
    buffer_free(&session->undo_state);
    session->undo_state = file;
    session->undos[UNDO_JUMP] = (Undo){.is_possible = file.bytes != NULL, .cause = cause};
    // After an error, the resume point is the last that can be played on from.
    if (!was_running)
        session_begin_run(session);
    if (!file.bytes || !was_running || !session->has_played)
        return;
    // A disk that is full must not stop the jump. The undo above then lasts until the session ends.
    fc8_message why;
    SlotFolder folder = session_claim_slot_folder(session);
    files_save(slot_folder_next(&folder).text, file.bytes, file.size, NULL, &why);
}

// The player has chosen this state over the saves on the disk, but its sprites may still be old.
static void adopt_manifest(Session *session, const Manifest *manifest)
{
    Tracker *tracker = &session->tracker;
    tracker_forget_carts(tracker);
    for (size_t i = 0; i < manifest->count; i++) {
        const ManifestEntry *noted = &manifest->entries[i];
        Digest now = tracker_digest_now(tracker, noted->area, noted->name);
        ManifestEntry *entry = tracker_note_read(tracker, noted->area, noted->name, now);
        if (entry && noted->area == AREA_GAME)
            entry->is_stale = now != noted->digest;
    }
}

static void take_up_notes(Session *session, const Buffer *file)
{
    SlotNotes notes;
    bool has_notes = session_read_notes(session, file, &notes);
    session->ticks_played = has_notes ? notes.played : (int64_t)session_ticks(session);
    if (notes.cause == SLOT_SAVED)
        session->ticks_played = 0;
    if (has_notes)
        adopt_manifest(session, &notes.manifest);
    else if (session_age_of(session, file) == SLOT_OLDER_THAN_CART)
        session_note_old_cart(session);
    manifest_free(&notes.manifest);
}

bool session_enter_slot(Session *session, const Buffer *file, KeepReason reason, fc8_message *why)
{
    session_take_back(session);
    bool was_running = session->phase == FC8_RUNNING;
    Buffer before = session_pack_slot(session, SLOT_BEFORE_LOAD);
    if (!session_enter_state(session, file, reason, why)) {
        buffer_free(&before);
        return false;
    }
    if (reason == KEEP_UNDONE)
        session_bring_back_saves_of(session, file);
    take_up_notes(session, file);
    playback_stop(&session->playback);
    session_keep_for_undo(session, before, SLOT_BEFORE_LOAD, was_running);
    session->has_played = true;
    session_withdraw_offer(session);
    session_flush_cartdata(session);
    session_keep_resume_point(session);
    return true;
}

bool session_load_slot(Session *session, int slot)
{
    Path name = slot_is_numbered(slot) ? path_format("state %d", slot) : (Path){"the state"};
    fc8_message why;
    Buffer file = read_slot(session, slot, &why);
    bool is_loaded = file.bytes && session_enter_slot(session, &file, KEEP_LOADED, &why);
    if (is_loaded)
        notices_tell(&session->notices, "loaded %s", name.text);
    else
        notices_tell(&session->notices, "%s was not loaded: %s", name.text, why.text);
    buffer_free(&file);
    return is_loaded;
}

Undo session_undo_of(const Session *session, UndoKind kind)
{
    return session->undos[kind];
}

static bool undo_jump(Session *session, fc8_message *why)
{
    Buffer file = session->undo_state;
    session->undo_state = (Buffer){0};
    if (!session_enter_slot(session, &file, KEEP_UNDONE, why)) {
        session->undo_state = file;
        return false;
    }
    buffer_free(&file);
    notices_tell(&session->notices, "back where you were");
    return true;
}

bool session_undo(Session *session, UndoKind kind)
{
    Undo undo = session->undos[kind];
    fc8_message why = {"there is nothing to undo"};
    bool is_undone =
        undo.is_possible && (kind == UNDO_SAVE ? swap_saved_slot : undo_jump)(session, &why);
    if (is_undone) {
        session->undos[kind].cause = undo.cause;
        session->undos[kind].is_redo = !undo.is_redo;
    } else {
        notices_alert(&session->notices, "not undone: %s", why.text);
    }
    return is_undone;
}
