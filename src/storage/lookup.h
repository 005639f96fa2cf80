// Finds files under the names that carts and players give them.
#ifndef FC8_STORAGE_LOOKUP_H
#define FC8_STORAGE_LOOKUP_H

#include "storage/folder_cache.h"

// A tidy name as the disk spells it: carts are often written where letter case does not matter.
// What does not exist keeps its spelling.
Path lookup_spelling(FolderCache *cache, const char *folder, const char *name);

// The name of the file in the folder that best suits a BBS id, or "". "id-3" asks for that
// revision or a file with none, and "id" for the highest.
Path lookup_id(FolderCache *cache, const char *folder, const char *id);

#endif
