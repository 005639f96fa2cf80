#include "host/folder_cache.h"

#include "host/clock.h"
#include "host/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

// On FAT, two changes within this time can leave a folder with the same date.
enum { COARSEST_DATE_SECONDS = 2 };

static void forget(CachedFolder *folder)
{
    for (int i = 0; i < folder->names.count; i++)
        free(folder->names.entries[i]);
    free(folder->names.entries);
    *folder = (CachedFolder){0};
}

void folder_cache_clear(FolderCache *cache)
{
    for (int i = 0; i < CACHED_FOLDERS; i++)
        forget(&cache->folders[i]);
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    int order = strcasecmp((*a)->d_name, (*b)->d_name);
    return order ? order : strcmp((*a)->d_name, (*b)->d_name);
}

// The folder's own place, or else the one least recently used.
static CachedFolder *place_for(FolderCache *cache, const struct stat *status)
{
    CachedFolder *oldest = cache->folders;
    for (CachedFolder *folder = oldest; folder < cache->folders + CACHED_FOLDERS; folder++) {
        if (folder->device == status->st_dev && folder->inode == status->st_ino)
            return folder;
        if (folder->last_use < oldest->last_use)
            oldest = folder;
    }
    forget(oldest);
    return oldest;
}

static FolderNames all_names(FolderCache *cache, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return (FolderNames){NULL, -1};
    CachedFolder *folder = place_for(cache, &status);
    int64_t modified = files_modified(path);
    if (folder->modified != modified || clock_ms() >= folder->expires_ms) {
        forget(folder);
        bool may_be_changing = llabs(time(NULL) - status.st_mtime) <= COARSEST_DATE_SECONDS;
        *folder = (CachedFolder){
            .device = status.st_dev,
            .inode = status.st_ino,
            .modified = modified,
            .expires_ms = may_be_changing ? clock_ms() + COARSEST_DATE_SECONDS * 1000 : INT64_MAX,
        };
        folder->names.count = scandir(path, &folder->names.entries, NULL, compare_names);
    }
    folder->last_use = ++cache->uses;
    return folder->names;
}

// How many names compare with the prefix as less than `order`.
static int count_below(FolderNames names, const char *prefix, int order)
{
    int low = 0;
    for (int high = names.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (strncasecmp(names.entries[middle]->d_name, prefix, strlen(prefix)) < order)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

FolderNames folder_cache_names(FolderCache *cache, const char *folder, const char *prefix)
{
    FolderNames names = all_names(cache, folder);
    if (names.count <= 0)
        return names;
    int first = count_below(names, prefix, 0);
    return (FolderNames){names.entries + first, count_below(names, prefix, 1) - first};
}
