// A slot's file: a save state with its time and a thumbnail in front, and notes after it.
// See docs/save-states.md.
#ifndef FC8_STORAGE_SLOTS_SLOT_H
#define FC8_STORAGE_SLOTS_SLOT_H

#include "base/buffer.h"
#include "fc8/fc8.h"

enum { SLOT_LIMIT = 64 << 20 };

// Slots 1 to NUMBERED_SLOTS are the player's, and the next as many hold what a save to each of them
// replaced. The session fills the resume slot and the automatic ones.
enum {
    RESUME_SLOT = 0,
    NUMBERED_SLOTS = 4,
    AUTOMATIC_SLOTS_FROM = 2 * NUMBERED_SLOTS + 1,
    AUTOMATIC_SLOTS = 8,
    MOST_KEPT_SLOTS = 24,
};

static inline bool slot_is_numbered(int slot)
{
    return slot >= 1 && slot <= NUMBERED_SLOTS;
}

typedef enum {
    SLOT_SAVED,
    SLOT_LEFT_OFF,
    SLOT_BEFORE_LOAD,
    SLOT_BEFORE_RESET,
    SLOT_BEFORE_RESTORE, // of an earlier save
    SLOT_CAUSES
} SlotCause;

typedef enum { SLOT_CURRENT, SLOT_OLDER_THAN_CART, SLOT_OLDER_THAN_SAVE } SlotAge;

typedef struct {
    int64_t saved_at; // Unix time
    SlotAge age;
    uint8_t thumbnail[FC8_PIXELS]; // indices into fc8_palette
} SlotPreview;

// Holds no bytes if there is no memory.
Buffer slot_pack(const SlotPreview *preview, const uint8_t *state, size_t size);

// Whether the file begins as a slot, and not as a bare state.
bool slot_is_slot(const Buffer *file);

// Whether it has a version that we know, and reaches its state.
bool slot_is_readable(const Buffer *file, fc8_message *why);

// Returns where in the file the state begins, or 0 and the reason.
size_t slot_unpack(const Buffer *file, SlotPreview *preview, fc8_message *why);

// Whether it is readable, and holds all of its state.
bool slot_is_whole(const Buffer *file, fc8_message *why);

// The state, as a part of the file. It holds no bytes if the file is no slot.
Buffer slot_state(const Buffer *file);

#endif
