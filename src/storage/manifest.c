#include "storage/manifest.h"

#include <stdlib.h>
#include <string.h>

ManifestEntry *manifest_find(const Manifest *manifest, FileArea area, const char *name)
{
    for (size_t i = 0; i < manifest->count; i++) {
        if (manifest->entries[i].area == area && strcmp(manifest->entries[i].name, name) == 0)
            return &manifest->entries[i];
    }
    return NULL;
}

ManifestEntry *manifest_add(Manifest *manifest, FileArea area, const char *name, Digest digest)
{
    ManifestEntry *entries = realloc(manifest->entries, (manifest->count + 1) * sizeof *entries);
    if (!entries)
        return NULL;
    manifest->entries = entries;
    ManifestEntry *entry = &entries[manifest->count];
    *entry = (ManifestEntry){.area = area, .name = strdup(name), .digest = digest};
    if (!entry->name)
        return NULL;
    manifest->count++;
    return entry;
}

void manifest_remove(Manifest *manifest, size_t index)
{
    ManifestEntry *entry = &manifest->entries[index];
    free(entry->name);
    memmove(entry, entry + 1, (--manifest->count - index) * sizeof *entry);
}

void manifest_free(Manifest *manifest)
{
    for (size_t i = 0; i < manifest->count; i++)
        free(manifest->entries[i].name);
    free(manifest->entries);
    *manifest = (Manifest){0};
}
