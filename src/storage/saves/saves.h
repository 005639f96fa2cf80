// cartdata() on disk. A damaged save is set aside, and one that cannot be read is left alone.
#ifndef FC8_STORAGE_SAVES_SAVES_H
#define FC8_STORAGE_SAVES_SAVES_H

#include "base/notices.h"
#include "fc8/host.h"
#include "storage/quota.h"
#include "storage/tracker.h"

typedef enum { JUMP_NONE, JUMP_REWIND, JUMP_STATE } Jump;

typedef struct {
    Tracker *tracker;
    Notices *notices;
    Quota quota;
    Jump jump; // how the console has gone back in time since the last write

    // The save last read or written.
    Path name;
    bool exists;
    bool is_in_the_way; // unreadable, or damaged and not to be moved
    uint8_t bytes[FC8_CARTDATA_SIZE];
} Saves;

bool saves_read(Saves *saves, const char *id, uint8_t bytes[FC8_CARTDATA_SIZE]);
void saves_write(Saves *saves, const char *id, const uint8_t bytes[FC8_CARTDATA_SIZE]);

// Whether the save under this id holds these bytes.
bool saves_hold(Saves *saves, const char *id, const uint8_t bytes[FC8_CARTDATA_SIZE]);

// Puts back a copy from the history of the save of this name.
bool saves_bring_back(Saves *saves, const char *name, const Buffer *copy, fc8_message *why);

void saves_note_jump(Saves *saves, Jump jump);

#endif
