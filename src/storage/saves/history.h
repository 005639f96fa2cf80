// Copies of the saves that were replaced, each named BASE.REASON-NUMBER. See docs/safety.md.
#ifndef FC8_STORAGE_SAVES_HISTORY_H
#define FC8_STORAGE_SAVES_HISTORY_H

#include "base/buffer.h"
#include "fc8/cart.h"
#include "storage/folder_cache.h"

// Why a save is copied before it is replaced, the weightiest last. The last two are kept for good.
typedef enum {
    KEEP_NOTHING,
    KEEP_ROUTINE, // the new one follows from it, as far as fc8 knows
    KEEP_REWOUND,
    KEEP_OUTSIDE, // another program wrote it
    KEEP_UNDONE,  // by an undo, or by bringing back an earlier save
    KEEP_LOADED,  // a state took its place
    KEEP_REASONS
} KeepReason;

enum { HISTORY_THINNED_ABOVE = 200, HISTORY_SPARED = 100, HISTORY_FILE_LIMIT = 64 << 20 };

typedef struct {
    KeepReason reason;
    int number;
    int64_t made; // when the save was written, as files_modified() gives it
} SaveCopy;

// Returns the copies from malloc(), the latest first.
SaveCopy *history_list(FolderCache *cache, const char *base, int *count);
Path history_path(const char *base, const SaveCopy *copy);

// Adds a copy unless the latest is the same, and says which file holds it.
bool history_keep(const char *base, KeepReason reason, const Buffer *content, int64_t made,
                  Path *kept, fc8_message *why);

#endif
