// The overlay ignores letter case. It holds whole files from printh(), each of which applies until
// the real file is edited. From cstore() it holds a ROM, which applies only over the ROM that it
// first replaced: PICO-8 too drops it when a cart changes.
#ifndef FC8_STORAGE_DRIVE_OVERLAY_H
#define FC8_STORAGE_DRIVE_OVERLAY_H

#include "storage/drive/drive.h"

// The overlay's folder for a resolved folder of carts, without its parents.
Path overlay_folder_name(const char *folder);

Path overlay_file_name(const char *name);
Path overlay_rom_name(const char *name, const uint8_t *original_rom); // NULL: there is no cart

// These hold no bytes where the overlay has none, or does not apply.
Buffer overlay_read_file(Drive *drive, const char *name);
Buffer overlay_read_rom(Drive *drive, const char *name, const uint8_t *original_rom);

// Whether there is a file of that name, or a ROM with no cart under it.
bool overlay_holds_cart(Drive *drive, const char *name);

// Adding to a file that the overlay lacks, or has an outdated one of, starts from the real file.
bool overlay_write_file(Drive *drive, const char *name, const Buffer *text, bool append,
                        fc8_message *why);
bool overlay_write_rom(Drive *drive, const char *name, const Path *rom_name, const uint8_t *rom,
                       fc8_message *why);

// overlay_move.c: if the first cart had another name or place, brings over what it kept there.
void overlay_follow_cart(Drive *drive);

#endif
