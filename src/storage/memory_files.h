// Files that exist only in memory, by name.
#ifndef FC8_STORAGE_MEMORY_FILES_H
#define FC8_STORAGE_MEMORY_FILES_H

#include "base/buffer.h"

typedef struct MemoryFile MemoryFile;

// A hash table that starts as all zeroes.
typedef struct {
    MemoryFile **places;
    size_t count, room;
} MemoryFiles;

const Buffer *memory_files_find(const MemoryFiles *files, const char *name);
bool memory_files_write(MemoryFiles *files, const char *name, const void *bytes, size_t size,
                        bool append);
void memory_files_clear(MemoryFiles *files);

#endif
