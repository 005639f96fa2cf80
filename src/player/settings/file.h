// The lines of fc8/settings.txt: "name value", in sections headed "[cart]". See docs/playing.md.
// Lines that nobody changes are written back as they were, known or not.
#ifndef FC8_PLAYER_SETTINGS_FILE_H
#define FC8_PLAYER_SETTINGS_FILE_H

#include <stdbool.h>
#include <stddef.h>

enum { SETTINGS_NAME_SIZE = 64 };

typedef struct {
    char **lines; // without line ends or the blanks around them
    size_t count;
} SettingsFile;

typedef struct {
    char name[SETTINGS_NAME_SIZE];
    const char *value;
    size_t line; // counted from 1
} SettingsEntry;

// All of these return false or NULL if there is no memory. A NULL `cart` is the top section.
bool settings_file_parse(SettingsFile *file, const char *text, size_t size);
char *settings_file_format(const SettingsFile *file);
void settings_file_free(SettingsFile *file);

// Steps through a section, starting from an entry of zeroes.
bool settings_file_next(const SettingsFile *file, const char *cart, SettingsEntry *entry);

// The entry becomes the last of its section, where it overrules the others.
bool settings_file_set(SettingsFile *file, const char *cart, const char *name, const char *value);
void settings_file_remove(SettingsFile *file, const char *cart, const char *name_prefix);

#endif
