#include "host/store.h"

#include "host/cartdata.h"
#include "host/files.h"
#include "host/message.h"
#include "host/words.h"

#include <string.h>
#include <time.h>

// File systems allow 255 bytes, and the copies of saves add a few.
enum { LONGEST_FILE_NAME = 230 };

void store_close(Store *store)
{
    shelf_clear(&store->replayed);
    manifest_free(&store->manifest);
}

static Path name_in_replay(StoreArea area, const char *name)
{
    return path_format("%s-%s", area == STORE_CARTDATA ? "cdata" : "overlay", name);
}

static Path escaped_in(const Path *folder, const char *name)
{
    char escaped[3 * PATH_SIZE];
    if (!*name || strlen(name) >= PATH_SIZE)
        return (Path){""};
    words_escape(escaped, name);
    return path_join(folder->text, path_shorten(escaped, LONGEST_FILE_NAME).text);
}

Path store_path(const Store *store, StoreArea area, const char *name)
{
    if (area != STORE_GAME)
        return escaped_in(&store->folders[area], name);
    return *name == '/' ? path_format("%s", name) : path_join(store->folders[area].text, name);
}

Path store_history(const Store *store, StoreArea area, const char *name)
{
    return escaped_in(&store->history_folders[area], name);
}

Blob store_peek(Store *store, StoreArea area, const char *name)
{
    fc8_message why;
    if (!store->is_replayed || area == STORE_GAME)
        return writer_read(store->writer, store_path(store, area, name).text, FC8_MAX_FILE_SIZE,
                           &why);
    const Blob *kept = shelf_find(&store->replayed, name_in_replay(area, name).text);
    return kept ? blob_copy(kept) : (Blob){0};
}

Blob store_read(Store *store, StoreArea area, const char *name)
{
    Blob content = store_peek(store, area, name);
    if (content.bytes)
        recorder_file_read(store->recorder, name_in_replay(area, name).text, &content);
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

Digest store_digest_of(StoreArea area, const Blob *content)
{
    return area == STORE_CARTDATA ? cartdata_digest(content) : digest_of(content);
}

Digest store_digest_now(Store *store, StoreArea area, const char *name)
{
    Blob content = store_peek(store, area, name);
    Digest digest = store_digest_of(area, &content);
    blob_free(&content);
    return digest;
}

static ManifestEntry *add_entry(Store *store, StoreArea area, const char *name, Digest digest)
{
    ManifestEntry *entry = manifest_add(&store->manifest, area, name, digest);
    if (entry)
        entry->keep = store->keep_first;
    return entry;
}

ManifestEntry *store_note_read(Store *store, StoreArea area, const char *name, Digest digest)
{
    if (!*name)
        return NULL;
    ManifestEntry *entry = manifest_find(&store->manifest, area, name);
    size_t most = digest == DIGEST_MISSING ? MANIFEST_MOST_MISSING : MANIFEST_MOST_READ;
    if (!entry)
        return store->manifest.count < most ? add_entry(store, area, name, digest) : NULL;
    entry->is_written &= digest == entry->digest;
    // Reading an edited cart again does not replace the sprites that came from it before.
    if (area == STORE_GAME)
        entry->is_stale |= digest != entry->digest;
    else
        entry->digest = digest;
    return entry;
}

ManifestEntry *store_track(Store *store, StoreArea area, const char *name, KeepReason keep)
{
    ManifestEntry *entry = manifest_find(&store->manifest, area, name);
    entry = entry ? entry : add_entry(store, area, name, store_digest_now(store, area, name));
    if (entry && keep > entry->keep)
        entry->keep = keep;
    return entry;
}

// Readies the entry's guard for a write, and takes the write as made. Appending loses nothing.
static void begin_write(Store *store, ManifestEntry *entry, Digest fresh, bool append,
                        SaveGuard *guard)
{
    *guard = (SaveGuard){
        .history = store_history(store, entry->area, entry->name),
        .digest = entry->area == STORE_CARTDATA ? cartdata_digest : digest_of,
        .expected = entry->digest,
    };
    if (entry->keep != KEEP_NOTHING && !append) {
        guard->outgoing = store_peek(store, entry->area, entry->name);
        guard->outgoing_at = (int64_t)time(NULL) * FILES_SECOND;
        Digest outgoing = guard->digest(&guard->outgoing);
        bool is_foreign = outgoing != entry->digest && entry->digest != DIGEST_UNKNOWN;
        guard->reason = is_foreign && entry->keep < KEEP_OUTSIDE ? KEEP_OUTSIDE : entry->keep;
        guard->expected = outgoing;
        if (outgoing == fresh)
            blob_free(&guard->outgoing);
        else
            entry->keep = KEEP_NOTHING;
    }
    if (fresh != entry->digest) {
        store->changes++;
        store->has_new_save |= !entry->is_written;
        entry->is_written = true;
    }
    entry->digest = fresh;
}

static void write_for_replay(Store *store, StoreArea area, const char *name, const Blob *content,
                             bool append)
{
    Path label = name_in_replay(area, name);
    // Playback must have the start of a file before it can add to it.
    if (append && store->recorder->is_on && !shelf_find(&store->recorder->files, label.text)) {
        Blob start = store_read(store, area, name);
        blob_free(&start);
    }
    recorder_file_written(store->recorder, label.text, content->bytes, content->size, append);
    if (store->is_replayed)
        shelf_write(&store->replayed, label.text, content->bytes, content->size, append);
}

static void write_entry(Store *store, StoreArea area, const char *name, const Blob *content,
                        bool append, ManifestEntry *entry, Digest digest)
{
    if (store->is_replayed || store->recorder->is_on)
        write_for_replay(store, area, name, content, append);
    if (store->is_replayed)
        return;
    SaveGuard guard;
    if (entry)
        begin_write(store, entry, digest, append, &guard);
    writer_save(store->writer, store_path(store, area, name).text, content, append,
                entry ? &guard : NULL);
    if (entry)
        blob_free(&guard.outgoing);
}

void store_write_text(Store *store, const char *name, const Blob *text, bool append)
{
    ManifestEntry *entry = manifest_find(&store->manifest, STORE_OVERLAY, name);
    Digest digest = DIGEST_UNKNOWN;
    if (entry)
        digest = append ? digest_append(entry->digest, text->bytes, text->size) : digest_of(text);
    write_entry(store, STORE_OVERLAY, name, text, append, entry, digest);
}

void store_write_save(Store *store, StoreArea area, const char *name, const Blob *content,
                      Digest digest)
{
    write_entry(store, area, name, content, false, store_track(store, area, name, KEEP_NOTHING),
                digest);
}

bool store_replace_cart(Store *store, const char *name, const Blob *fresh, KeptSave *kept,
                        fc8_message *why)
{
    ManifestEntry *entry = store_track(store, STORE_GAME, name, KEEP_NOTHING);
    if (!entry)
        return message_fail(why, "out of memory");
    ManifestEntry before = *entry;
    Path path = store_path(store, STORE_GAME, name);
    SaveGuard guard;
    begin_write(store, entry, digest_of(fresh), false, &guard);
    bool is_replaced = guard_protect(&guard, path.text, fresh, kept, why) &&
                       files_replace(path.text, fresh->bytes, fresh->size, why);
    blob_free(&guard.outgoing);
    entry->is_stale |= guard.expected != before.digest || kept->reason == KEEP_OUTSIDE;
    if (!is_replaced)
        *entry = before;
    return is_replaced;
}

void store_note_jump(Store *store, KeepReason reason)
{
    for (size_t i = 0; i < store->manifest.count; i++) {
        if (reason > store->manifest.entries[i].keep)
            store->manifest.entries[i].keep = reason;
    }
    if (reason > store->keep_first)
        store->keep_first = reason;
}

bool store_forget_carts(Store *store)
{
    bool were_edited = false;
    for (size_t i = store->manifest.count; i-- > 0;) {
        ManifestEntry *entry = &store->manifest.entries[i];
        if (entry->area != STORE_GAME)
            continue;
        bool is_current = entry->digest == store_digest_now(store, STORE_GAME, entry->name);
        were_edited |= entry->is_stale || !is_current;
        // An undo still has to know which of them the cart wrote.
        if (entry->is_written && is_current)
            entry->is_stale = false;
        else
            manifest_remove(&store->manifest, i);
    }
    return were_edited;
}

bool store_note_restart(Store *store)
{
    for (size_t i = 0; i < store->manifest.count; i++) {
        if (store->manifest.entries[i].keep > KEEP_ROUTINE)
            store->manifest.entries[i].keep = KEEP_ROUTINE;
    }
    if (store->keep_first > KEEP_ROUTINE)
        store->keep_first = KEEP_ROUTINE;
    return store_forget_carts(store);
}
