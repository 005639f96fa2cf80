// Notices when files are saved. It looks by name, so an editor that saves by renaming is seen too.
#ifndef FC8_STORAGE_WATCH_H
#define FC8_STORAGE_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct WatchedFile WatchedFile;

typedef struct {
    bool is_on;
    WatchedFile *files;
    int count;
    int64_t next_look_ms;
} Watch;

// Call it before reading the file, which need not exist.
void watch_add(Watch *watch, const char *path);

bool watch_holds(const Watch *watch, const char *path);

// Takes the file as it is now for unchanged, after a cart has written to it.
void watch_accept(Watch *watch, const char *path);

// Whether a file has changed and then stayed the same for a moment. Cheap to call often.
bool watch_poll(Watch *watch, int64_t now_ms);

// Takes over the files of `earlier` that it lacks, as they are now. Returns whether any had
// changed.
bool watch_take_over(Watch *watch, Watch *earlier);
void watch_clear(Watch *watch);

#endif
