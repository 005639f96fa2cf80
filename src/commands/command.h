// What export, import and save work on, whoever calls them: see docs/exporting.md.
#ifndef FC8_COMMANDS_COMMAND_H
#define FC8_COMMANDS_COMMAND_H

#include "base/buffer.h"
#include "base/terminal.h"
#include "storage/home.h"

enum { DRAW_STATE_ADDRESS = 0x5f00, DRAW_STATE_SIZE = 0x80 };

// Asked about each file that the arguments name, and each that is written.
typedef struct {
    void *user;
    bool (*allows)(void *user, const char *path, bool is_written, fc8_message *why);
} FileGuard;

// What an editor shows: an effect, or the music from a pattern.
typedef struct {
    bool is_music;
    int number;
} ChosenSound;

// For one call.
typedef struct {
    fc8_cart *cart;        // may differ from its file; only an import changes it
    const char *cart_path; // the file that it came from
    const char *folder;    // where relative names start, or NULL for the current folder
    const char *root;      // where names that begin with a slash start, or NULL for the real root
    const Home *home;      // for plates, and for a backup of what is replaced
    const Terminal *terminal;
    const FileGuard *guard;    // NULL where a person gave the names
    const uint8_t *draw_state; // a running console's, or NULL for that of a new one
    const char *keys;          // a game's default bindings, as lines of settings.txt; may be NULL
    const ChosenSound *sound;  // or NULL for the first music
    void (*hand_over)(const char *path); // is given each file that was written; may be NULL
    bool is_strict;
    int warning_count;
} Command;

__attribute__((format(printf, 2, 3))) void command_warn(Command *command, const char *format, ...);

// Call after the last warning and before the first write. False if a strict command has warned.
bool command_may_write(const Command *command, fc8_message *why);

// Asks the guard, if there is one.
bool command_may_touch(const Command *command, const char *path, bool is_written, fc8_message *why);

// As files_write_output(), if the guard allows it.
bool command_write(const Command *command, const char *path, const void *bytes, size_t size,
                   fc8_message *why);

// What colour 0 to 15 is displayed as, as an index into fc8_palette.
uint8_t command_display_colour(const Command *command, int colour);

// Whether `out` is neither that cart's file nor one that it includes.
bool command_spares_sources(const char *out, const char *cart_path, const fc8_cart *cart,
                            fc8_message *why);

// Copies `out` to the home, unless it is missing or holds `fresh` already.
bool command_back_up(const Command *command, const char *out, const Buffer *fresh,
                     fc8_message *why);
void command_report_backup(const Command *command, const char *path, const char *backup);

#endif
