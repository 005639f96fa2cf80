// What the parts of the drive share about names and the overlay.
#ifndef FC8_HOST_DRIVE_NAMES_H
#define FC8_HOST_DRIVE_NAMES_H

#include "host/drive/drive.h"

const char *drive_name_of(const Drive *drive, const fc8_cart_key *key);

// The name of what the cart `from` calls `relative`.
Path drive_name_beside(const Drive *drive, const char *from, const char *relative);

// Whether the cart writes the file itself, and so has no overlay for it.
bool drive_is_in_place(const Drive *drive, const char *name);

// The overlay ignores letter case. It holds whole files from printh(), and from cstore() a ROM,
// which applies only over the ROM that it first replaced: PICO-8 too drops it when a cart changes.
Path overlay_file_name(const char *name);
Path overlay_rom_name(const char *name, const uint8_t *original_rom); // NULL: there is no cart

// Holds no bytes where the overlay has none, or does not apply.
Blob overlay_read(Drive *drive, const char *name, const Path *overlay_name);

// A cart without the overlay's ROM. `exists` tells a missing file from a refused one.
fc8_cart *drive_read_original(Drive *drive, const char *name, bool with_includes, bool *exists,
                              fc8_message *why);

// Words a refused write, and returns false.
bool drive_refuse(Drive *drive, const char *call, const char *name, const fc8_message *fault,
                  fc8_message *why);

// The best file for "#id" in the root path or the BBS cache, or "".
Path drive_find_download(Drive *drive, const char *id);

#endif
