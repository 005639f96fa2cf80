// Where the effects and the music have got to, as stat() tells it.
#ifndef FC8_CORE_AUDIO_POSITION_H
#define FC8_CORE_AUDIO_POSITION_H

#include "core/audio/sequencer.h"

// In the order of stat(16..26), which stat(46..56) repeats.
enum {
    POSITION_SFX,
    POSITION_NOTE = POSITION_SFX + AUDIO_CHANNELS,
    POSITION_PATTERN = POSITION_NOTE + AUDIO_CHANNELS,
    POSITION_PATTERNS_PLAYED,
    POSITION_IN_PATTERN,
    POSITION_COUNT,
};

// Each is -1 where nothing plays.
typedef struct {
    int values[POSITION_COUNT];
} Position;

// For stat(46..56), to be taken after mixing.
Position position_mixed(const Sequencer *sequencer);

void position_forget_pattern(Position *position);

// In place of position_mixed(), for a tick in which nothing is mixed.
void position_follow_music(Position *position, const Sequencer *sequencer);

// One of stat(16..26).
int position_now(const Sequencer *sequencer, const Ram *ram, int index);

// Whether any channel is in a pattern.
bool position_has_music(const Sequencer *sequencer);

#endif
