#include "host/store.h"

#include "host/files.h"
#include "host/words.h"

#include <string.h>

// File systems allow 255 bytes, and the copies of saves add a few.
enum { LONGEST_FILE_NAME = 230 };

static Path name_in_replay(StoreArea area, const char *name)
{
    return path_format("%s-%s", area == STORE_CARTDATA ? "cdata" : "overlay", name);
}

Path store_path(const Store *store, StoreArea area, const char *name)
{
    char escaped[3 * PATH_SIZE];
    if (!*name || strlen(name) >= PATH_SIZE)
        return (Path){""};
    words_escape(escaped, name);
    return path_join(store->folders[area].text, path_shorten(escaped, LONGEST_FILE_NAME).text);
}

Blob store_read(Store *store, StoreArea area, const char *name)
{
    Path label = name_in_replay(area, name);
    Blob content = {0};
    if (store->is_replayed) {
        const Blob *kept = shelf_find(&store->replayed, label.text);
        content = kept ? blob_copy(kept) : content;
    } else {
        fc8_message why;
        content =
            writer_read(store->writer, store_path(store, area, name).text, FC8_MAX_FILE_SIZE, &why);
    }
    if (content.bytes)
        recorder_file_read(store->recorder, label.text, &content);
    return content;
}

bool store_holds(Store *store, StoreArea area, const char *name)
{
    Blob content = store_read(store, area, name);
    bool exists = content.bytes != NULL;
    blob_free(&content);
    // A log may have grown too long to read.
    return exists || (!store->is_replayed && files_exist(store_path(store, area, name).text));
}

void store_write(Store *store, StoreArea area, const char *name, const void *bytes, size_t size,
                 bool append)
{
    Path label = name_in_replay(area, name);
    // Playback must have the start of a file before it can add to it.
    if (append && store->recorder->is_on && !shelf_find(&store->recorder->files, label.text)) {
        Blob start = store_read(store, area, name);
        blob_free(&start);
    }
    recorder_file_written(store->recorder, label.text, bytes, size, append);
    if (store->is_replayed)
        shelf_write(&store->replayed, label.text, bytes, size, append);
    else
        writer_write(store->writer, store_path(store, area, name).text, bytes, size, append);
}
