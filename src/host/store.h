// What a cart keeps in the home from one run to the next. A replay carries the part of it that the
// cart read, and then stands in for the home.
//
// The store knows what the console last saw of each file. A write that does not follow from what is
// on the disk first puts that in the save's history.
#ifndef FC8_HOST_STORE_H
#define FC8_HOST_STORE_H

#include "host/manifest.h"
#include "host/replay/recorder.h"
#include "host/writer.h"

typedef struct {
    Writer *writer;
    Recorder *recorder;
    Path folders[STORE_AREAS], history_folders[STORE_AREAS];
    bool is_replayed; // nothing is read from the disk or written to it
    Shelf replayed;

    Manifest manifest;
    KeepReason keep_first; // the `keep` of entries to come
    unsigned changes;      // how often a file of the manifest was written
    bool has_new_save;     // one was written for the first time; for the owner to clear
    bool has_lost_save;    // one was given up on
} Store;

void store_close(Store *store);

// Outside STORE_GAME a name may be any text, and each area is one folder of escaped names.
// "" for too long a path.
Path store_path(const Store *store, StoreArea area, const char *name);
Path store_history(const Store *store, StoreArea area, const char *name);

// For the cart, and so recorded.
bool store_holds(Store *store, StoreArea area, const char *name);
Blob store_read(Store *store, StoreArea area, const char *name);

// What the disk will hold once all is written.
Blob store_peek(Store *store, StoreArea area, const char *name);
Digest store_digest_now(Store *store, StoreArea area, const char *name);
Digest store_digest_of(StoreArea area, const Blob *content);

// The console has taken in this content, or found the file missing. The entry may be NULL.
ManifestEntry *store_note_read(Store *store, StoreArea area, const char *name, Digest digest);

// Makes the file a save, whose next write keeps what it replaces for at least this reason.
ManifestEntry *store_track(Store *store, StoreArea area, const char *name, KeepReason keep);

// To the overlay. A file that is neither read nor tracked is a log, and has no history.
void store_write_text(Store *store, const char *name, const Blob *text, bool append);
// A whole save whose digest is known. Not for STORE_GAME.
void store_write_save(Store *store, StoreArea area, const char *name, const Blob *content,
                      Digest digest);

// Replaces a cart in STORE_GAME before it returns.
bool store_replace_cart(Store *store, const char *name, const Blob *fresh, KeptSave *kept,
                        fc8_message *why);

// The console has gone to another time, so the next write of any save may undo progress.
void store_note_jump(Store *store, KeepReason reason);
// The console no longer holds anything from the files of STORE_GAME. Returns whether it held an
// outdated one.
bool store_forget_carts(Store *store);
// The same for a cart that starts over, and so will read its saves again too.
bool store_note_restart(Store *store);

#endif
