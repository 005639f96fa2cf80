#include "studio/audition/audition.h"

#include "base/clamp.h"
#include "studio/score/score.h"

#include <stdlib.h>
#include <string.h>

enum { STOP = -1, RELEASE = -2, ALL_CHANNELS = -1 };
enum { STAT_SFX = 16, STAT_NOTE = 20, STAT_PATTERN = 24 };
enum { TRIAL_SFX = SFX_COUNT - 1, FASTEST_TRIAL = 16, SLOWEST_TRIAL = 40, TRIAL_VOLUME = 5 };

struct Audition {
    const Document *document;
    int users;
    fc8_synth *synth, *trial_synth;
    Sfx trial; // stands in for TRIAL_SFX there
    bool is_released, holds_waveform;
    uint64_t loaded_revision;
    int16_t mix[FC8_MAX_TICK_SAMPLES];
    int16_t trial_queue[2 * FC8_MAX_TICK_SAMPLES];
    size_t queued;
};

static void load(Audition *audition)
{
    uint8_t rom[FC8_ROM_SIZE];
    memcpy(rom, document_rom(audition->document), sizeof rom);
    fc8_synth_load(audition->synth, rom);
    ((Score *)(rom + SCORE_ADDRESS))->sfx[TRIAL_SFX] = audition->trial;
    fc8_synth_load(audition->trial_synth, rom);
    audition->loaded_revision = audition->document->parts[PART_ROM].revision;
}

bool audition_join(Workspace *workspace)
{
    if (!workspace->audition)
        workspace->audition = calloc(1, sizeof *workspace->audition);
    Audition *audition = workspace->audition;
    if (!audition)
        return false;
    if (audition->users++ > 0)
        return true;
    audition->document = workspace->document;
    audition->synth = fc8_synth_create();
    audition->trial_synth = fc8_synth_create();
    if (audition->synth && audition->trial_synth)
        return true;
    audition_leave(workspace);
    return false;
}

void audition_leave(Workspace *workspace)
{
    Audition *audition = workspace->audition;
    if (--audition->users > 0)
        return;
    fc8_synth_destroy(audition->synth);
    fc8_synth_destroy(audition->trial_synth);
    free(audition);
    workspace->audition = NULL;
}

void audition_stop(Audition *audition)
{
    if (!audition)
        return;
    fc8_synth_sfx(audition->synth, STOP, ALL_CHANNELS, 0, 0);
    fc8_synth_music(audition->synth, STOP);
    fc8_synth_sfx(audition->trial_synth, STOP, ALL_CHANNELS, 0, 0);
    audition->is_released = audition->holds_waveform = false;
}

// The two synths may be a sample apart in the length of their ticks, so a trial goes through a
// queue. Returns whether anything was added to the mix.
static bool mix_trial(Audition *audition, size_t count)
{
    size_t size;
    const int16_t *samples;
    while (audition->queued < count && (samples = fc8_synth_tick(audition->trial_synth, &size))) {
        memcpy(audition->trial_queue + audition->queued, samples, size * sizeof *samples);
        audition->queued += size;
    }
    size = audition->queued < count ? audition->queued : count;
    for (size_t i = 0; i < size; i++)
        audition->mix[i] =
            (int16_t)clamp(audition->mix[i] + audition->trial_queue[i], INT16_MIN, INT16_MAX);
    audition->queued -= size;
    memmove(audition->trial_queue, audition->trial_queue + size,
            audition->queued * sizeof *audition->trial_queue);
    return size > 0;
}

// A released loop would keep its channel for good.
static void end_released_loop(Audition *audition)
{
    static const int16_t silence[FC8_MAX_TICK_SAMPLES];
    if (audition->is_released && fc8_synth_stat(audition->synth, STAT_NOTE) >= SFX_NOTES &&
        memcmp(audition->mix, silence, sizeof silence) == 0)
        fc8_synth_sfx(audition->synth, STOP, ALL_CHANNELS, 0, 0);
}

const int16_t *audition_tick(Audition *audition, size_t *count)
{
    *count = 0;
    if (!audition)
        return NULL;
    if (audition->loaded_revision != audition->document->parts[PART_ROM].revision)
        load(audition);
    memset(audition->mix, 0, sizeof audition->mix);
    const int16_t *samples = fc8_synth_tick(audition->synth, count);
    if (samples) {
        memcpy(audition->mix, samples, *count * sizeof *samples);
        end_released_loop(audition);
        mix_trial(audition, *count);
    } else if (mix_trial(audition, FC8_MAX_TICK_SAMPLES)) {
        *count = FC8_MAX_TICK_SAMPLES;
    }
    return *count ? audition->mix : NULL;
}

void audition_play_sfx(Audition *audition, int sfx, int first_note)
{
    audition_stop(audition);
    load(audition);
    fc8_synth_sfx(audition->synth, (int16_t)sfx, 0, (int16_t)first_note, 0);
}

void audition_play_music(Audition *audition, int pattern, int skipped)
{
    audition_stop(audition);
    load(audition);
    fc8_synth_music(audition->synth, (int16_t)pattern);
    fc8_synth_skip(audition->synth, (int16_t)skipped);
}

void audition_release_loops(Audition *audition)
{
    fc8_synth_sfx(audition->synth, RELEASE, 0, 0, 0);
    audition->is_released = true;
}

static void start_trial(Audition *audition, int row, int notes)
{
    load(audition);
    fc8_synth_sfx(audition->trial_synth, TRIAL_SFX, 0, (int16_t)row, (int16_t)notes);
    audition->holds_waveform = notes == 0;
}

// Among its neighbours, which an arpeggio plays too.
void audition_try_note(Audition *audition, int sfx, int row)
{
    Sfx *trial = &audition->trial;
    *trial = score_of(audition->document)->sfx[sfx];
    trial->speed = (uint8_t)clamp(trial->speed, FASTEST_TRIAL, SLOWEST_TRIAL);
    trial->loop_start = trial->loop_end = 0;
    start_trial(audition, row, 1);
}

static void start_waveform(Audition *audition, int instrument, int pitch, int notes)
{
    audition->trial = (Sfx){.speed = SLOWEST_TRIAL, .loop_end = 1};
    sfx_set_note(&audition->trial, 0, (Note){pitch, instrument, TRIAL_VOLUME, EFFECT_NONE, true});
    start_trial(audition, 0, notes);
}

void audition_hold_waveform(Audition *audition, int instrument, int pitch)
{
    audition_stop(audition);
    start_waveform(audition, instrument, pitch, 0);
}

void audition_try_waveform(Audition *audition, int instrument, int pitch)
{
    start_waveform(audition, instrument, pitch, !audition->holds_waveform);
}

bool audition_is_playing(const Audition *audition)
{
    return audition->holds_waveform || fc8_synth_stat(audition->synth, STAT_SFX) != NO_SFX ||
           audition_pattern(audition) != NO_PATTERN;
}

bool audition_holds_waveform(const Audition *audition)
{
    return audition->holds_waveform;
}

int audition_pattern(const Audition *audition)
{
    int pattern = fc8_synth_stat(audition->synth, STAT_PATTERN);
    return pattern < PATTERN_COUNT ? pattern : NO_PATTERN;
}

int audition_note_of(const Audition *audition, int sfx)
{
    for (int channel = 0; channel < CHANNELS; channel++) {
        int note = fc8_synth_stat(audition->synth, STAT_NOTE + channel);
        if (fc8_synth_stat(audition->synth, STAT_SFX + channel) == sfx && note < SFX_NOTES)
            return note;
    }
    return -1;
}
