// Whether the disk has moved on since a slot was made.
#include "session/parts.h"
#include "storage/slots/slot.h"

SlotAge session_age_of_manifest(Session *session, const Manifest *manifest)
{
    SlotAge age = SLOT_CURRENT;
    for (size_t i = 0; i < manifest->count && age != SLOT_OLDER_THAN_SAVE; i++) {
        const ManifestEntry *entry = &manifest->entries[i];
        if (tracker_digest_now(&session->tracker, entry->area, entry->name) != entry->digest)
            age = entry->area == AREA_GAME ? SLOT_OLDER_THAN_CART : SLOT_OLDER_THAN_SAVE;
    }
    return age;
}

typedef struct {
    Session *session;
    bool has_other_cartdata;
} Trial;

static fc8_cart *read_cart(void *user, const fc8_cart_key *key, fc8_message *why)
{
    return drive_read_cart(&((Trial *)user)->session->drive, key, why);
}

static void compare_cartdata(void *user, const char *id, const uint8_t bytes[FC8_CARTDATA_SIZE])
{
    Trial *trial = user;
    trial->has_other_cartdata = !saves_hold(&trial->session->saves, id, bytes);
}

static SlotAge age_in(fc8_console *console, Trial *trial, const Buffer *state)
{
    Drive *drive = &trial->session->drive;
    fc8_message why;
    fc8_start(console, trial->session->cart, "");
    if (!fc8_load_state(console, state->bytes, state->size, &why))
        return SLOT_OLDER_THAN_CART;
    fc8_flush_cartdata(console);
    if (trial->has_other_cartdata)
        return SLOT_OLDER_THAN_SAVE;
    fc8_reset(console);
    const fc8_cart_key *key = fc8_get_status(console).cart;
    fc8_cart *cart = drive_read_cart(drive, key, &why);
    bool has_other_rom = !cart || fc8_replace_cart(console, cart);
    fc8_cart_free(cart);
    if (!has_other_rom)
        return SLOT_CURRENT;
    return drive_may_hold_save(drive, key) && !drive->config.is_writable ? SLOT_OLDER_THAN_SAVE
                                                                         : SLOT_OLDER_THAN_CART;
}

// With no notes, all there is to compare is the ROM and the cartdata in the state itself.
static SlotAge age_by_trial(Session *session, const Buffer *file)
{
    Trial trial = {.session = session};
    fc8_console *console = fc8_create(
        &(fc8_host){.user = &trial, .read_cart = read_cart, .write_cartdata = compare_cartdata});
    if (!console)
        return SLOT_OLDER_THAN_CART;
    // What the trial reads, the session's own console has not seen.
    Manifest seen = session->tracker.manifest;
    session->tracker.manifest = (Manifest){0};
    Buffer state = slot_state(file);
    SlotAge age = age_in(console, &trial, &state);
    manifest_free(&session->tracker.manifest);
    session->tracker.manifest = seen;
    fc8_destroy(console);
    return age;
}

SlotAge session_age_of(Session *session, const Buffer *file)
{
    SlotNotes notes;
    SlotAge age = session_read_notes(session, file, &notes)
                      ? session_age_of_manifest(session, &notes.manifest)
                      : age_by_trial(session, file);
    manifest_free(&notes.manifest);
    return age;
}
