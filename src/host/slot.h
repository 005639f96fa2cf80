// A slot's file: a save state with its time and a thumbnail in front, and notes after it.
// See docs/save-states.md.
#ifndef FC8_HOST_SLOT_H
#define FC8_HOST_SLOT_H

#include "host/blob.h"
#include "host/session.h"

enum { SLOT_LIMIT = 64 << 20 };

// Holds no bytes if there is no memory.
Blob slot_pack(const SlotPreview *preview, const uint8_t *state, size_t size);

// Whether the file begins as a slot, and not as a bare state.
bool slot_is_slot(const Blob *file);

// Whether it has a version that we know, and reaches its state.
bool slot_is_readable(const Blob *file, fc8_message *why);

// Returns where in the file the state begins, or 0 and the reason.
size_t slot_unpack(const Blob *file, SlotPreview *preview, fc8_message *why);

// Whether it is readable, and holds all of its state.
bool slot_is_whole(const Blob *file, fc8_message *why);

// The state, as a part of the file. It holds no bytes if the file is no slot.
Blob slot_state(const Blob *file);

#endif
