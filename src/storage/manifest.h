// The files that a console has read or written, each as it last saw it. A slot holds one, which
// tells whether the disk has moved on since.
#ifndef FC8_STORAGE_MANIFEST_H
#define FC8_STORAGE_MANIFEST_H

#include "storage/digest.h"
#include "storage/saves/history.h"

typedef enum {
    AREA_CARTDATA,
    AREA_OVERLAY,
    AREA_GAME, // carts and includes, by a path from the first cart's folder or from the top
    FILE_AREAS
} FileArea;

// Of files that were only read, and among them of missing ones, which a cart can name without end.
enum { MANIFEST_MOST_READ = 1024, MANIFEST_MOST_MISSING = 256 };

typedef struct {
    FileArea area;
    char *name;
    Digest digest;
    bool is_stale;   // the console also holds something from an older version of it
    bool is_written; // the digest is of this session's own write
    KeepReason keep; // why the next write must keep what it replaces
} ManifestEntry;

// Starts as all zeroes.
typedef struct {
    ManifestEntry *entries;
    size_t count;
} Manifest;

// An entry stays where it is until another is added or removed.
ManifestEntry *manifest_find(const Manifest *manifest, FileArea area, const char *name);
// NULL if there is no memory.
ManifestEntry *manifest_add(Manifest *manifest, FileArea area, const char *name, Digest digest);
void manifest_remove(Manifest *manifest, size_t index);
void manifest_free(Manifest *manifest);

#endif
