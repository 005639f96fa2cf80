// Writes files in the background, so that a slow disk never stalls a frame. A file is written
// at once, and then at most once a second. A replacement that fails is tried again until the end.
#ifndef FC8_STORAGE_WRITER_H
#define FC8_STORAGE_WRITER_H

#include "storage/saves/guard.h"

typedef struct Writer Writer;

// Returns NULL if there is no memory.
Writer *writer_create(void);
void writer_destroy(Writer *writer); // flushes

// Copies the bytes. It follows no link, as files_replace() does not.
void writer_write(Writer *writer, const char *path, const void *bytes, size_t size, bool append);

// For a file of the home, as files_save(). The guard is copied, and may be NULL.
void writer_save(Writer *writer, const char *path, const Buffer *content, bool append,
                 const SaveGuard *guard);

// What the file will hold once all is written, as files_read() gives it.
Buffer writer_read(Writer *writer, const char *path, size_t limit, fc8_message *why);

// Makes all that is waiting due now. Flushing also waits until each has been tried.
void writer_hurry(Writer *writer);
void writer_flush(Writer *writer);

// True once for a write that failed, and not again until all has been written.
bool writer_take_failure(Writer *writer, fc8_message *why);

// Whether a write is still failing, or was given up.
bool writer_has_lost(Writer *writer);

// Takes word of a copy that a guard has made.
bool writer_take_kept(Writer *writer, KeptSave *kept);

#endif
