// Builds a replay. It notes only what playback could not work out from the events before.
#ifndef FC8_SESSION_REPLAY_RECORDER_H
#define FC8_SESSION_REPLAY_RECORDER_H

#include "session/replay/script.h"
#include "storage/journal.h"

// All functions do nothing unless `is_on`.
typedef struct {
    bool is_on;
    bool is_full; // an event did not fit, so the replay ends at `tick`
    uint64_t tick;
    int64_t question; // how many the cart has asked in it
    Script script;
    Conditions conditions; // as playback will have them
    Journal journal;
} Recorder;

void recorder_turn_on(Recorder *recorder);

// The tick of the events to come. Going back drops the events from that tick on.
void recorder_advance(Recorder *recorder, uint64_t tick);
void recorder_go_back(Recorder *recorder, uint64_t tick);

// The event's own tick is ignored.
void recorder_add(Recorder *recorder, ScriptEvent event);

void recorder_input(Recorder *recorder, const fc8_input *input);
void recorder_seed(Recorder *recorder, int32_t seed);
void recorder_time(Recorder *recorder, WallTime time);

// For each question that the cart asks of a stream or a folder, even where the answer is empty.
void recorder_answer(Recorder *recorder, const Buffer *answer);

void recorder_free(Recorder *recorder);

#endif
