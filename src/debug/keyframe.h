// A console's snapshot, in pages that it shares with the keyframe before it where they are alike.
#ifndef FC8_DEBUG_KEYFRAME_H
#define FC8_DEBUG_KEYFRAME_H

#include "base/buffer.h"

typedef struct Keyframe Keyframe;

// `earlier` may be NULL. Both keep `*bytes_held` up to date. NULL if there is no memory.
Keyframe *keyframe_create(const Buffer *snapshot, const Keyframe *earlier, size_t *bytes_held);
void keyframe_free(Keyframe *keyframe, size_t *bytes_held);

// `snapshot` must have room for it.
void keyframe_read(const Keyframe *keyframe, Buffer *snapshot);

#endif
