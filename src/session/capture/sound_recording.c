#include "session/capture/sound_recording.h"

#include "session/capture/wav.h"

#include <stdlib.h>

enum { MAX_SAMPLES = 8 * 60 * FC8_SAMPLE_RATE };

static size_t file_size(size_t sample_count)
{
    return WAV_HEADER_SIZE + sample_count * WAV_SAMPLE_SIZE;
}

bool sound_recording_start(SoundRecording *sound)
{
    // Pages cost nothing until they are written, and growing would copy in mid-game.
    if (!sound->file)
        sound->file = malloc(file_size(MAX_SAMPLES));
    sound->sample_count = 0;
    return sound->file != NULL;
}

void sound_recording_tick(SoundRecording *sound, const fc8_console *console)
{
    if (!sound->file)
        return;
    size_t count = 0;
    const int16_t *samples = fc8_sound(console, &count);
    if (count > MAX_SAMPLES - sound->sample_count)
        count = MAX_SAMPLES - sound->sample_count;
    wav_put_samples(sound->file + file_size(sound->sample_count), samples, count);
    sound->sample_count += count;
}

uint8_t *sound_recording_stop(SoundRecording *sound, size_t *size)
{
    uint8_t *file = sound->file;
    if (file)
        wav_put_header(file, sound->sample_count);
    *size = file_size(sound->sample_count);
    *sound = (SoundRecording){0};
    return file;
}
