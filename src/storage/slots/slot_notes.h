// The lines of text after a slot's state: why it was made, and what the console had read by then.
// See docs/save-states.md.
#ifndef FC8_STORAGE_SLOTS_SLOT_NOTES_H
#define FC8_STORAGE_SLOTS_SLOT_NOTES_H

#include "storage/manifest.h"
#include "storage/slots/slot.h"

typedef struct {
    SlotCause cause;
    uint32_t run;       // tells one session's resume point from another's
    uint32_t parameter; // the CRC-32 of -p
    int64_t played;     // ticks since the cart started or one of the player's slots was loaded
    Manifest manifest;
} SlotNotes;

// The first cart's name is left out of the manifest, so that the cart can be renamed.
bool slot_notes_append(Buffer *file, const SlotNotes *notes, const char *cart_name);

// False if the slot has no notes, or not all of them. It then counts as left off after the longest
// play. Free the manifest in any case.
bool slot_notes_read(const Buffer *file, SlotNotes *notes, const char *cart_name);

#endif
