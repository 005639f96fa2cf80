#include "storage/memory_files.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

struct MemoryFile {
    Buffer content;
    char name[];
};

// Where the file is, or else where it would go.
static MemoryFile **place_of(const MemoryFiles *files, const char *name)
{
    size_t at = crc32_z(0, (const uint8_t *)name, strlen(name)) % files->room;
    while (files->places[at] && strcmp(files->places[at]->name, name) != 0)
        at = (at + 1) % files->room;
    return &files->places[at];
}

static bool make_room(MemoryFiles *files)
{
    if (2 * files->count < files->room)
        return true;
    MemoryFiles grown = {.count = files->count, .room = 2 * files->room + 15};
    grown.places = calloc(grown.room, sizeof(MemoryFile *));
    if (!grown.places)
        return false;
    for (size_t i = 0; i < files->room; i++)
        if (files->places[i])
            *place_of(&grown, files->places[i]->name) = files->places[i];
    free(files->places);
    *files = grown;
    return true;
}

const Buffer *memory_files_find(const MemoryFiles *files, const char *name)
{
    const MemoryFile *file = files->room ? *place_of(files, name) : NULL;
    return file && file->content.bytes ? &file->content : NULL;
}

bool memory_files_write(MemoryFiles *files, const char *name, const void *bytes, size_t size,
                        bool append)
{
    if (!make_room(files))
        return false;
    MemoryFile **place = place_of(files, name);
    size_t name_size = strlen(name) + 1;
    if (!*place && (*place = calloc(1, sizeof **place + name_size))) {
        memcpy((*place)->name, name, name_size);
        files->count++;
    }
    return *place && (append ? buffer_append : buffer_set)(&(*place)->content, bytes, size);
}

void memory_files_clear(MemoryFiles *files)
{
    for (size_t i = 0; i < files->room; i++) {
        if (files->places[i])
            buffer_free(&files->places[i]->content);
        free(files->places[i]);
    }
    free(files->places);
    *files = (MemoryFiles){0};
}
