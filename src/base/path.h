// File names as values. A name too long to hold becomes "", which no file has.
#ifndef FC8_BASE_PATH_H
#define FC8_BASE_PATH_H

#include <stdbool.h>
#include <stddef.h>

enum { PATH_SIZE = 1024 };

typedef struct {
    char text[PATH_SIZE];
} Path;

__attribute__((format(printf, 1, 2))) Path path_format(const char *format, ...);

// "" if the folder is "", so that a name that was too long never turns into another one.
Path path_join(const char *folder, const char *name);

// All before the last slash, or "." where there is none.
Path path_folder(const char *path);
const char *path_name(const char *path);

// The file's name less its cart extensions: "a.b" for "x/a.b.P8.png".
Path path_stem(const char *path);

// A name of at most `room` bytes: itself if it fits, or else its start, "~" and its CRC-32.
Path path_shorten(const char *name, size_t room);

// Ignores letter case.
bool path_ends_with(const char *path, const char *ending);

// Whether the name ends in .p8, .png or .p8.rom.
bool path_names_cart(const char *path);

// Turns backslashes into slashes, and takes out each "." and each ".." that it can.
Path path_tidy(const char *path);

// Whether a file or folder in it starts with a dot, "." and ".." aside.
bool path_is_hidden(const char *path);

// The part of `path` below `folder`, or NULL. Both must be resolved.
const char *path_below(const char *folder, const char *path);

#endif
