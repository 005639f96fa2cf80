// What a name leads to on this machine, and where its usual folders are.
#ifndef FC8_PLATFORM_PATHS_H
#define FC8_PLATFORM_PATHS_H

#include "base/path.h"

// Absolute and free of links, or "" where there is no such file.
Path path_resolve(const char *path);

// The file's own name in its resolved folder, or "" where there is no such folder.
Path path_resolve_folder(const char *path);

// The file that a chain of links ends at, whether it exists or not. "" for a loop.
Path path_follow(const char *path);

// The user's own folder, or "" where the system names none.
Path path_of_user(void);

// Where PICO-8 has its home and puts its captures. Neither need exist.
Path path_of_pico8_home(void);
Path path_of_desktop(void);

// The running program's file, or "".
Path path_of_program(void);

#endif
