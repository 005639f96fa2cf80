// The names in the folders last looked in. A cart may search a folder of thousands in every frame,
// so each is read again only once it has changed.
#ifndef FC8_STORAGE_FOLDER_CACHE_H
#define FC8_STORAGE_FOLDER_CACHE_H

#include "base/buffer.h"
#include "base/path.h"

#include <stdint.h>

enum { CACHED_FOLDERS = 8 };

typedef struct {
    const char *name;
    bool is_regular; // as files_list() says
} FolderEntry;

// Sorted without regard to letter case, and then by byte. The count is -1 where there is no folder.
typedef struct {
    const FolderEntry *entries;
    int count;
} FolderNames;

typedef struct {
    FolderNames names;
    Buffer entries, text; // what `names` points into
    uint64_t device, inode;
    int64_t modified;
    int64_t expires_ms;
    uint64_t last_use;
} CachedFolder;

// Starts as all zeroes.
typedef struct {
    CachedFolder folders[CACHED_FOLDERS];
    uint64_t uses;
} FolderCache;

// Those that begin with the prefix in any letter case. They last until the next call.
FolderNames folder_cache_names(FolderCache *cache, const char *folder, const char *prefix);

void folder_cache_clear(FolderCache *cache);

#endif
