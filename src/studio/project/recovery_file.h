// An open cart's unsaved work as bytes. Every later release reads each version that was written.
//
// After the line "fc8 recovery\n" come numbers and texts as base/stream.h writes them: the version,
// which is 1; the time; and the count of files, the cart's own first. Each file has its name as
// included, its path, the cart format's version, the lines before its code, and then seven blocks:
// the text whose lines saving keeps, and the ROM, label and code as saved and as they are now.
// A block is its size, or -1 for none, and its bytes.
#ifndef FC8_STUDIO_PROJECT_RECOVERY_FILE_H
#define FC8_STUDIO_PROJECT_RECOVERY_FILE_H

#include "studio/project/open_cart.h"

// Holds nothing if there is no memory.
Buffer recovery_file_write(const OpenCart *cart, int64_t time);

// The changes are one step. Each file counts as lost until the disk has been looked at. The cart
// is to be closed, also when this fails.
bool recovery_file_read(OpenCart *cart, int64_t *time, const Buffer *bytes, fc8_message *why);

#endif
