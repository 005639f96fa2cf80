// Pokes, calls and damaged save states against the synth. Whatever it reaches must save and load.
#include "core/audio/audio.h"

#include <stdlib.h>
#include <string.h>

enum { COMMAND_SIZE = 5, MOST_COMMANDS = 200 };

typedef struct {
    Audio audio, loaded;
    Ram ram;
} Bench;

static void save_and_load(Bench *bench, size_t damaged_at, uint8_t damage)
{
    Stream saving = {0};
    audio_stream(&bench->audio, &saving);
    if (saving.failed)
        abort();
    saving.saved.bytes[damaged_at % saving.saved.size] ^= damage;
    Stream loading = {.source = saving.saved.bytes, .size = saving.saved.size};
    audio_stream(&bench->loaded, &loading);
    if (!loading.failed)
        bench->audio = bench->loaded;
    else if (!damage)
        abort();
    free(saving.saved.bytes);
}

static void render(Bench *bench, int ticks)
{
    int16_t samples[AUDIO_MAX_SAMPLES];
    for (int i = 0; i < ticks; i++)
        audio_render(&bench->audio, &bench->ram, samples, AUDIO_MAX_SAMPLES - i % 2);
    for (int which = 0; which < 128; which++)
        if (audio_has_stat(which) && audio_stat(&bench->audio, &bench->ram, which) < -1)
            abort();
}

static void obey(Bench *bench, const uint8_t *command, size_t size_left)
{
    Audio *audio = &bench->audio;
    Ram *ram = &bench->ram;
    const int8_t *small = (const int8_t *)command;
    uint16_t word = (uint16_t)(command[1] | command[2] << 8);
    switch (command[0] % 8) {
    case 0:
        ram->bytes[RAM_MUSIC + word % (RAM_USER - RAM_MUSIC)] = command[3];
        break;
    case 1:
        ram->bytes[command[1] % 5 == 4 ? RAM_AUDIO_PAUSE : RAM_AUDIO_EFFECTS + command[1] % 5] =
            command[2];
        break;
    case 2:
        audio_play_sfx(audio, ram, small[1], small[2] % 5, small[3], small[4] * abs(small[4]) * 2);
        break;
    case 3:
        audio_play_music(audio, ram, small[3], (int16_t)word, command[4]);
        break;
    case 4:
        audio_queue_pcm(audio, ram, word, small[3] * 256);
        break;
    case 5:
        audio_play_text(audio, ram, command + 1, size_left - 1);
        break;
    case 6:
        save_and_load(bench, word, command[3]);
        break;
    default:
        render(bench, command[1] % 16);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Bench *bench = calloc(1, sizeof *bench);
    audio_reset(&bench->audio);
    for (size_t i = 0; size && i < RAM_USER - RAM_MUSIC; i++)
        bench->ram.bytes[RAM_MUSIC + i] = bytes[i % size];
    for (size_t i = 0; i < MOST_COMMANDS && (i + 1) * COMMAND_SIZE <= size; i++)
        obey(bench, bytes + i * COMMAND_SIZE, size - i * COMMAND_SIZE);
    save_and_load(bench, 0, 0);
    free(bench);
    return 0;
}
