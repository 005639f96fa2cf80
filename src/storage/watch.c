#include "storage/watch.h"

#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILES = 512, LOOK_MS = 100 };

struct WatchedFile {
    WatchedFile *next;
    FileStatus read, last_seen;
    char path[];
};

static bool is_same(const FileStatus *a, const FileStatus *b)
{
    return a->inode == b->inode && a->size == b->size && a->modified == b->modified &&
           a->changed == b->changed;
}

// One file may be included under several names, but its folder resolves to one.
static Path true_name(const char *path)
{
    Path resolved = path_resolve_folder(path);
    return *resolved.text ? resolved : path_format("%s", path);
}

static WatchedFile *find(const Watch *watch, const char *path)
{
    WatchedFile *file = watch->files;
    while (file && strcmp(file->path, path) != 0)
        file = file->next;
    return file;
}

void watch_add(Watch *watch, const char *path)
{
    if (!watch->is_on || watch->count == MOST_FILES)
        return;
    Path name = true_name(path);
    size_t size = strlen(name.text) + 1;
    WatchedFile *file = find(watch, name.text) ? NULL : malloc(sizeof *file + size);
    if (!file)
        return;
    file->read = file->last_seen = files_status(path);
    memcpy(file->path, name.text, size);
    file->next = watch->files;
    watch->files = file;
    watch->count++;
}

bool watch_holds(const Watch *watch, const char *path)
{
    return find(watch, path) != NULL;
}

void watch_accept(Watch *watch, const char *path)
{
    WatchedFile *file = find(watch, path);
    if (file)
        file->read = file->last_seen = files_status(path);
}

bool watch_poll(Watch *watch, int64_t now_ms)
{
    if (now_ms < watch->next_look_ms)
        return false;
    watch->next_look_ms = now_ms + LOOK_MS;
    bool has_changed = false;
    bool is_settled = true;
    for (WatchedFile *file = watch->files; file; file = file->next) {
        FileStatus now = files_status(file->path);
        has_changed |= !is_same(&now, &file->read);
        is_settled &= is_same(&now, &file->last_seen);
        file->last_seen = now;
    }
    return has_changed && is_settled;
}

bool watch_take_over(Watch *watch, Watch *earlier)
{
    bool has_changed = false;
    for (const WatchedFile *file = earlier->files; file; file = file->next) {
        if (find(watch, file->path))
            continue;
        FileStatus now = files_status(file->path);
        has_changed |= !is_same(&now, &file->read);
        watch_add(watch, file->path);
    }
    watch_clear(earlier);
    return has_changed;
}

void watch_clear(Watch *watch)
{
    for (WatchedFile *file; (file = watch->files); free(file))
        watch->files = file->next;
    watch->count = 0;
}
