// Walks through a script, tick by tick.
#ifndef FC8_SESSION_REPLAY_PLAYBACK_H
#define FC8_SESSION_REPLAY_PLAYBACK_H

#include "session/replay/script.h"
#include "storage/memory_files.h"

typedef struct {
    Script script;
    size_t next_lasting, next_passing; // the first event of either sort not yet reached
    size_t next_answer, next_miss;
    uint64_t tick;    // as last reached
    int64_t question; // how many the cart has asked in it
    Conditions conditions;
    uint64_t end; // the first tick that the script does not cover
} Playback;

bool playback_open(Playback *playback, const char *path, fc8_message *why);
void playback_restart(Playback *playback);

// Skips the rest of the script. Its seed and clock stay in force.
void playback_stop(Playback *playback);

// Puts in force all that lasts, up to and including the tick. Its files go into `files`.
void playback_reach(Playback *playback, uint64_t tick, MemoryFiles *files);

// Then: the next event that belongs to this tick alone, already applied to the input, or NULL.
const ScriptEvent *playback_next(Playback *playback, uint64_t tick);

// What the cart asks of streams and folders while a replay lasts, in order. An answer may be empty.
bool playback_has_answers(const Playback *playback);
const Buffer *playback_answer(Playback *playback);

// Whether this search for a "#id" found nothing when it was recorded.
bool playback_take_miss(Playback *playback, const char *name);

#endif
