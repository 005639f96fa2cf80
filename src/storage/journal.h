// What a replay has to hold of the home: each file that the cart reads, unless playback can work
// it out from the reads and writes before.
#ifndef FC8_STORAGE_JOURNAL_H
#define FC8_STORAGE_JOURNAL_H

#include "storage/memory_files.h"

// All functions do nothing unless it has callbacks.
typedef struct {
    void *user;
    void (*record)(void *user, const char *name, const Buffer *content);
    void (*give_up)(void *user); // for want of memory
    MemoryFiles known;           // as playback will have them
} Journal;

static inline bool journal_is_on(const Journal *journal)
{
    return journal->record != NULL;
}

void journal_note_read(Journal *journal, const char *name, const Buffer *content);
void journal_note_write(Journal *journal, const char *name, const Buffer *content, bool append);

// For after a write that playback will not make: the next read of each file is recorded.
void journal_forget(Journal *journal);

#endif
