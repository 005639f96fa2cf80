// PICO-8's IMPORT: see docs/exporting.md. `text` is its one argument.
#ifndef FC8_COMMANDS_IMPORT_H
#define FC8_COMMANDS_IMPORT_H

#include "commands/arguments.h"

enum { IMPORT_FILE_LIMIT = 128 << 20 };

// Changes the sprites or the label of the command's cart, and no file. After a failure the cart is
// as it was.
bool import_run(Command *command, const char *text, fc8_message *why);

// The same for a file that has been read.
bool import_png(Command *command, const Arguments *arguments, const Buffer *file, fc8_message *why);

// As import_run(), and then writes the change into the cart's file.
bool import_into_file(Command *command, const char *text, fc8_message *why);

#endif
