// What the parts of the drive share about names.
#ifndef FC8_STORAGE_DRIVE_NAMES_H
#define FC8_STORAGE_DRIVE_NAMES_H

#include "storage/drive/drive.h"

const char *drive_name_of(const Drive *drive, const fc8_cart_key *key);
const CartInMemory *drive_cart_in_memory(const Drive *drive, const char *name); // or NULL

// The name of what the cart `from` calls `relative`.
Path drive_name_beside(const Drive *drive, const char *from, const char *relative);

// Whether it is in the first cart's folder or below.
bool drive_is_inside(const char *name);

// Whether the cart writes the file itself, and so has no overlay for it.
bool drive_is_in_place(const Drive *drive, const char *name);

// What AREA_GAME calls the file.
Path drive_tracked_name(const Drive *drive, const char *path);

// A cart without the overlay's ROM. `exists` tells a missing file from a refused one.
fc8_cart *drive_read_original(Drive *drive, const char *name, bool with_includes, bool *exists,
                              fc8_message *why);

// Words a refused write, and returns false.
bool drive_refuse(Drive *drive, const char *call, const char *name, const fc8_message *fault,
                  fc8_message *why);

// stat(101) for the cart, or "".
Path drive_bbs_id(Drive *drive, const char *name);

// The best file for "#id" in the root path or the BBS cache, or "".
Path drive_find_download(Drive *drive, const char *id);

#endif
