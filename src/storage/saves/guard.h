// What has to be in a save's history before its file may be replaced: the saves that a jump in time
// undid, and whatever another program wrote since the cart last looked.
#ifndef FC8_STORAGE_SAVES_GUARD_H
#define FC8_STORAGE_SAVES_GUARD_H

#include "base/notices.h"
#include "storage/digest.h"
#include "storage/saves/history.h"

// Writes that wait together have a chain of these, the earliest first.
typedef struct SaveGuard {
    struct SaveGuard *next;
    Path history; // the base of the copies' names
    Digest (*digest)(const Buffer *content);
    Digest expected; // of the file before the write
    KeepReason reason;
    Buffer outgoing; // what to keep for that reason, if anything
    int64_t outgoing_at;
} SaveGuard;

// The weightiest copy that the player has yet to hear of.
typedef struct {
    KeepReason reason;
    Path path;
} KeptSave;

// Adds a copy of the guard to the chain, if it adds anything. False if there is no memory.
bool guard_append(SaveGuard **chain, const SaveGuard *guard);
void guard_join(SaveGuard **chain, SaveGuard *later);
void guard_free(SaveGuard **chain);

// Makes the copies. After a failure the file must stay as it is, and the chain can be tried again.
bool guard_protect(SaveGuard *chain, const char *path, const Buffer *fresh, KeptSave *kept,
                   fc8_message *why);

// Tells the player, where the copy is one that they would not expect.
void guard_announce(const KeptSave *kept, Notices *notices);

#endif
