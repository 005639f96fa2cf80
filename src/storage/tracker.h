// What a cart keeps in the home from one run to the next. A replay carries the part of it that the
// cart read, and then stands in for the home.
//
// The tracker knows what the console last saw of each file. A write that does not follow from what
// is on the disk first puts that in the save's history.
#ifndef FC8_STORAGE_TRACKER_H
#define FC8_STORAGE_TRACKER_H

#include "storage/journal.h"
#include "storage/manifest.h"
#include "storage/writer.h"

typedef struct {
    Writer *writer;
    Journal *journal;
    Path folders[FILE_AREAS], history_folders[FILE_AREAS];
    bool is_replayed; // nothing is read from the disk or written to it
    MemoryFiles replayed;

    Manifest manifest;
    KeepReason keep_first; // the `keep` of entries to come
    unsigned changes;      // how often a file of the manifest was written
    bool has_new_save;     // one was written for the first time; for the owner to clear
    bool has_lost_save;    // one was given up on
} Tracker;

void tracker_close(Tracker *tracker);

// Outside AREA_GAME a name may be any text, and each area is one folder of escaped names.
// "" for too long a path.
Path tracker_path(const Tracker *tracker, FileArea area, const char *name);
Path tracker_history(const Tracker *tracker, FileArea area, const char *name);

// For the cart, and so recorded.
bool tracker_holds(Tracker *tracker, FileArea area, const char *name);
Buffer tracker_read(Tracker *tracker, FileArea area, const char *name);

// What the disk will hold once all is written.
Buffer tracker_peek(Tracker *tracker, FileArea area, const char *name);
Digest tracker_digest_now(Tracker *tracker, FileArea area, const char *name);
Digest tracker_digest_of(FileArea area, const Buffer *content);

// The console has taken in this content, or found the file missing. The entry may be NULL.
ManifestEntry *tracker_note_read(Tracker *tracker, FileArea area, const char *name, Digest digest);

// Makes the file a save, whose next write keeps what it replaces for at least this reason.
ManifestEntry *tracker_track(Tracker *tracker, FileArea area, const char *name, KeepReason keep);

// To the overlay. A file that is neither read nor tracked is a log, and has no history.
void tracker_write_text(Tracker *tracker, const char *name, const Buffer *text, bool append);
// A whole save whose digest is known. Not for AREA_GAME.
void tracker_write_save(Tracker *tracker, FileArea area, const char *name, const Buffer *content,
                        Digest digest);

// Replaces a cart in AREA_GAME before it returns.
bool tracker_replace_cart(Tracker *tracker, const char *name, const Buffer *fresh, KeptSave *kept,
                          fc8_message *why);

// The console has gone to another time, so the next write of any save may undo progress.
void tracker_note_jump(Tracker *tracker, KeepReason reason);
// The console no longer holds anything from the files of AREA_GAME. Returns whether it held an
// outdated one.
bool tracker_forget_carts(Tracker *tracker);
// The same for a cart that starts over, and so will read its saves again too.
bool tracker_note_restart(Tracker *tracker);

#endif
