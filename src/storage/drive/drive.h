// The disk as a cart sees it: its game's folder, with an overlay in the home laid over it.
// See docs/safety.md.
//
// A *name* is tidy, and relative to the first cart's folder. It may instead start with "/" for the
// root path, or with "#" for a BBS cart found elsewhere. A cart's key is its name, but "" for the
// first cart.
#ifndef FC8_STORAGE_DRIVE_DRIVE_H
#define FC8_STORAGE_DRIVE_DRIVE_H

#include "base/notices.h"
#include "fc8/host.h"
#include "storage/drive/cart_in_memory.h"
#include "storage/folder_cache.h"
#include "storage/home.h"
#include "storage/owners.h"
#include "storage/quota.h"
#include "storage/tracker.h"
#include "storage/watch.h"

typedef struct {
    const Home *home;
    bool is_writable;              // the cart may write in its own folder
    bool is_unattended;            // nobody is playing, so reading must leave no trace in the home
    bool is_tool;                  // it may write in the root path too
    const CartInMemory *in_memory; // or NULL
} DriveConfig;

typedef struct {
    DriveConfig config;
    Tracker *tracker;
    Watch *watch;
    Notices *notices;
    Path first;           // the first cart, as the user named it
    Path folder;          // its folder, resolved
    Owner owner;          // the first cart, as last read or written
    Digest overlay_owner; // as the overlay lists it
    bool has_told_of_overlay;
    MemoryFiles printed_this_tick; // to the overlay, so their real files have just been looked at
    MemoryFiles bbs_ids;           // by name, of carts whose place does not tell
    FolderCache folder_cache;
    Quota quota;
    Path last_asked, last_allowed; // a cart that logs names one file thousands of times
} Drive;

// Also tells the tracker where this folder's files are.
void drive_open(Drive *drive, DriveConfig config, const char *cart_path, Tracker *tracker,
                Watch *watch, Notices *notices);
void drive_place_tracker(Tracker *tracker, const Home *home, const char *resolved_folder);
void drive_close(Drive *drive);
void drive_end_tick(Drive *drive);

// As the callbacks of fc8_host. A write that is refused gives the reason.
bool drive_find_cart(Drive *drive, const fc8_cart_key *from, const char *name, fc8_cart_key *found,
                     fc8_message *why);
fc8_cart *drive_read_cart(Drive *drive, const fc8_cart_key *key, fc8_message *why);
bool drive_list_carts(Drive *drive, const fc8_cart_key *from, const char *folder,
                      void (*add)(void *list, const char *name), void *list);
bool drive_store_cart(Drive *drive, const fc8_cart_key *from, const char *name, size_t address,
                      const uint8_t *bytes, size_t size, fc8_message *why);
bool drive_print(Drive *drive, const fc8_cart_key *from, const fc8_printout *printout,
                 fc8_message *why);

// extcmd("label"). It lasts only where the cart may write its own file.
bool drive_set_label(Drive *drive, const fc8_cart_key *key, const uint8_t *label, fc8_message *why);

// Whether what cstore() wrote to this cart may be on the disk.
bool drive_may_hold_save(Drive *drive, const fc8_cart_key *key);

// Puts an earlier copy of a file in the overlay or of a cart back. Of a cart, only its ROM.
bool drive_bring_back(Drive *drive, FileArea area, const char *name, const Buffer *copy,
                      fc8_message *why);

// What stat(101) gives in that cart from now on; "" for nil.
void drive_set_bbs_id(Drive *drive, const char *name, const char *id);

// The file that a key or name stands for. It may exist in the overlay alone.
Path drive_path(Drive *drive, const char *name);

#endif
