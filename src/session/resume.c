// The resume point, and the offer to continue from it.
#include "platform/files.h"
#include "session/parts.h"
#include "storage/slots/slot.h"

void session_begin_run(Session *session)
{
    Resume *resume = &session->resume;
    resume->run =
        (uint32_t)crc32_z(resume->run, (const uint8_t *)&session->entropy, sizeof session->entropy);
    resume->continued = DIGEST_MISSING;
    resume->has_point = false;
}

void session_withdraw_offer(Session *session)
{
    buffer_free(&session->resume.offer);
    manifest_free(&session->resume.offer_manifest);
}

// The next point would replace it.
static void set_aside(Session *session, const SlotFolder *folder, const fc8_message *why)
{
    Path path = slot_folder_path(folder, RESUME_SLOT);
    Path aside = files_first_unused(path.text, "damaged");
    if (files_rename(path.text, aside.text))
        notices_alert(&session->notices, "the last game cannot be continued: %s; it is kept as %s",
                      why->text, aside.text);
}

void session_find_offer(Session *session)
{
    Resume *resume = &session->resume;
    if (!session->setup.resume)
        return;
    SlotFolder folder = session_slot_folder(session);
    fc8_message why;
    SlotNotes notes;
    resume->offer = slot_folder_read(&folder, RESUME_SLOT, &why);
    if (!resume->offer.bytes)
        return;
    if (!slot_is_whole(&resume->offer, &why)) {
        set_aside(session, &folder, &why);
        session_withdraw_offer(session);
        return;
    }
    bool has_notes = session_read_notes(session, &resume->offer, &notes);
    resume->offer_manifest = notes.manifest;
    if (has_notes ? notes.parameter != session_parameter_sum(session)
                  : session_age_of(session, &resume->offer) != SLOT_CURRENT)
        session_withdraw_offer(session);
    // Now, before the cart's own writes can hide a difference.
    session_has_offer(session);
}

// What the cart saves by itself as it starts, such as a count of launches, is nobody's progress.
static void follow_own_writes(Session *session)
{
    Manifest *offered = &session->resume.offer_manifest;
    for (size_t i = 0; i < offered->count; i++) {
        ManifestEntry *entry = &offered->entries[i];
        const ManifestEntry *own =
            manifest_find(&session->tracker.manifest, entry->area, entry->name);
        if (own && own->is_written && !own->is_stale)
            entry->digest = own->digest;
    }
}

void session_note_saves(Session *session)
{
    Resume *resume = &session->resume;
    Tracker *tracker = &session->tracker;
    if (tracker->changes != resume->changes_seen && session->has_played)
        session_withdraw_offer(session);
    else if (tracker->changes != resume->changes_seen)
        follow_own_writes(session);
    resume->changes_seen = tracker->changes;
    // A point from before may not know of this file, and would then never seem older than it.
    if (tracker->has_new_save && (session->has_played || resume->has_point))
        session_keep_resume_point(session);
    tracker->has_new_save = false;
}

bool session_has_offer(Session *session)
{
    Resume *resume = &session->resume;
    // A point with no notes has no manifest, but this run reads the same files.
    if (resume->offer.bytes &&
        (session_age_of_manifest(session, &resume->offer_manifest) != SLOT_CURRENT ||
         session_age_of_manifest(session, &session->tracker.manifest) != SLOT_CURRENT))
        session_withdraw_offer(session);
    return resume->offer.bytes != NULL;
}

bool session_take_offer(Session *session)
{
    Resume *resume = &session->resume;
    fc8_message why = {"the cart or its save has changed"};
    Buffer file = session_has_offer(session) ? buffer_copy(&resume->offer) : (Buffer){0};
    bool has_ticked = session_ticks(session) > 0;
    resume->continued = digest_of(&file);
    bool is_taken = file.bytes && session_enter_slot(session, &file, KEEP_ROUTINE, &why);
    buffer_free(&file);
    if (is_taken) {
        session->undos[UNDO_JUMP].is_possible &= has_ticked;
        return true;
    }
    resume->continued = DIGEST_MISSING;
    session_withdraw_offer(session);
    notices_alert(&session->notices, "the last game cannot be continued: %s", why.text);
    return false;
}

// Whether this run wrote it, or continued from it.
static bool is_own(const Session *session, const Buffer *file)
{
    SlotNotes notes;
    bool has_notes = session_read_notes(session, file, &notes);
    manifest_free(&notes.manifest);
    return (has_notes && notes.run == session->resume.run) ||
           digest_of(file) == session->resume.continued;
}

static bool is_among_automatic(const SlotFolder *folder, const Buffer *file)
{
    int slots[MOST_KEPT_SLOTS];
    bool is_found = false;
    for (int i = slot_folder_list(folder, slots, MOST_KEPT_SLOTS); i-- > 0 && !is_found;) {
        fc8_message why;
        Buffer other = slot_folder_read(folder, slots[i], &why);
        is_found = buffer_equals(&other, file->bytes, file->size);
        buffer_free(&other);
    }
    return is_found;
}

// Makes the resume point an automatic slot like any other. One from a shared folder stays there.
static bool retire(Session *session, const SlotFolder *folder, const Buffer *file)
{
    if (session->resume.may_be_writing)
        writer_flush(session->writer);
    Path path = slot_folder_path(folder, RESUME_SLOT);
    fc8_message why;
    if (files_exist(path.text))
        return files_rename(path.text, slot_folder_next(folder).text);
    return is_among_automatic(folder, file) ||
           files_save(slot_folder_next(folder).text, file->bytes, file->size, NULL, &why);
}

void session_keep_resume_point(Session *session)
{
    session->tracker.has_new_save = false;
    // Opening a cart and leaving it untouched must not cost the offer.
    if (!session->setup.resume || session->phase != FC8_RUNNING ||
        (!session->has_played && session_has_offer(session)))
        return;
    SlotFolder folder = session_claim_slot_folder(session);
    Path path = slot_folder_path(&folder, RESUME_SLOT);
    fc8_message why;
    Buffer old = slot_folder_read(&folder, RESUME_SLOT, &why);
    bool is_clear = old.bytes ? is_own(session, &old) || retire(session, &folder, &old)
                              : !files_exist(path.text);
    Buffer file = is_clear ? session_pack_slot(session, SLOT_LEFT_OFF) : (Buffer){0};
    if (file.bytes) {
        writer_save(session->writer, path.text, &file, false, NULL);
        session->resume.has_point = session->resume.may_be_writing = true;
        // A point is offered only if the saves of its time reached the disk too.
        writer_hurry(session->writer);
    }
    buffer_free(&old);
    buffer_free(&file);
}

void session_end_resume_point(Session *session)
{
    if (!session->resume.has_point)
        return;
    SlotFolder folder = session_slot_folder(session);
    fc8_message why;
    Buffer file = slot_folder_read(&folder, RESUME_SLOT, &why);
    if (file.bytes && is_own(session, &file))
        retire(session, &folder, &file);
    buffer_free(&file);
    session->resume.has_point = false;
}
