// Sound that is being recorded, up to PICO-8's eight minutes.
#ifndef FC8_SESSION_CAPTURE_SOUND_RECORDING_H
#define FC8_SESSION_CAPTURE_SOUND_RECORDING_H

#include "fc8/fc8.h"

// It starts as zeros.
typedef struct {
    uint8_t *file; // NULL unless it is recording
    size_t sample_count;
} SoundRecording;

// Starts anew. False if there is no memory.
bool sound_recording_start(SoundRecording *sound);
void sound_recording_tick(SoundRecording *sound, const fc8_console *console);

// Hands over the WAV file, from malloc(), or NULL if it was not recording.
uint8_t *sound_recording_stop(SoundRecording *sound, size_t *size);

#endif
