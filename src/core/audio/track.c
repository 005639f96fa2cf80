#include "core/audio/track.h"

enum { SEMITONE = 0x10000, OCTAVE = 12 * SEMITONE, SHORTEST_STEP = 8, STEADY = 128 };

// A note at one moment, with its effect applied.
typedef struct {
    Note note;
    int pitch; // in SEMITONEs
    int volume;
    int blocks_left, speed;
} Moment;

// PICO-8 tunes to whole hertz, with a flat B, and joins the semitones by straight lines.
static int step_of_pitch(int pitch)
{
    static const int hertz[] = {523, 554, 587, 622, 659, 698, 740, 784, 831, 880, 932, 984, 1046};
    int semitones = (pitch + 4 * OCTAVE) / SEMITONE, fraction = pitch & (SEMITONE - 1);
    const int *below = &hertz[semitones % 12];
    int step = (below[0] * (SEMITONE - fraction) + below[1] * fraction) / 22050;
    int octave = semitones / 12 - 7;
    return audio_clamp(octave < 0 ? step >> -octave : step << octave, SHORTEST_STEP, CYCLE / 2);
}

static int blend(int from, int to, int done, int total)
{
    return (from * (total - done) + to * done) / total;
}

// In STEADYths of the frequency.
static int vibrato(Effect effect, int position)
{
    static const int cycle[] = {0, 1, 2, 1, 0, -1, -2, -1};
    return effect == EFFECT_VIBRATO ? cycle[position / 2 % 8] : 0;
}

static Moment moment_at(const Sfx *sfx, int position, Note previous)
{
    int speed = sfx_speed(sfx), index = position / speed, done = position % speed;
    Note note = sfx_note(sfx, index);
    Moment now = {note, note.pitch * SEMITONE, note.volume << 8, speed - done, speed};
    if (note.effect == EFFECT_SLIDE) {
        if (index == 0)
            previous = (Note){.pitch = PITCH_C2, .volume = note.volume};
        now.pitch = blend(previous.pitch * SEMITONE, now.pitch, done, speed);
        now.volume = blend(previous.volume << 8, now.volume, done, speed);
    } else if (note.effect == EFFECT_FADE_IN) {
        now.volume = blend(0, now.volume, done, speed);
    } else if (note.effect == EFFECT_FADE_OUT) {
        now.volume = blend(now.volume, 0, done, speed);
    } else if (note.effect >= EFFECT_FAST_ARPEGGIO) {
        int shift = 1 + (note.effect == EFFECT_SLOW_ARPEGGIO) + (speed > 8);
        now.pitch = sfx_note(sfx, (index & ~3) + (position >> shift & 3)).pitch * SEMITONE;
    }
    return now;
}

static int block_after(int position)
{
    return position < LAST_POSITION ? position + 1 : position;
}

static int within_loop(const Sfx *sfx, int position)
{
    int speed = sfx_speed(sfx);
    return sfx_loops(sfx) && position >= sfx->loop_end * speed ? sfx->loop_start * speed : position;
}

static bool has_run_out(const Sfx *sfx, int position)
{
    return !sfx_loops(sfx) && position >= sfx_length(sfx) * sfx_speed(sfx);
}

static Filters combine_filters(Filters a, Filters b)
{
    return (Filters){a.noiz || b.noiz, a.buzz || b.buzz, filter_stronger(a.detune, b.detune),
                     filter_stronger(a.reverb, b.reverb), filter_stronger(a.dampen, b.dampen)};
}

static bool is_drawn(const Ram *ram, Note note)
{
    return note.is_custom && sfx_is_waveform(sfx_at(ram, note.instrument));
}

// The sound of a built-in or drawn waveform. `sway` is the vibrato.
static Sound plain_sound(const Ram *ram, const Moment *now, int sway)
{
    Sound sound = {.tone = {.wave = (Wave)now->note.instrument,
                            .volume = now->volume,
                            .pitch = now->pitch >> 16,
                            .written_pitch = now->note.pitch,
                            .leap_volume = now->volume}};
    int pitch = now->pitch;
    if (is_drawn(ram, now->note)) {
        const Sfx *waveform = sfx_at(ram, now->note.instrument);
        sound.tone.wave = WAVE_DRAWN;
        sound.points = waveform->notes;
        sound.lent = sfx_filters(waveform);
        pitch -= (waveform->speed & 1) * OCTAVE;
    }
    sound.tone.step = step_of_pitch(pitch) * (STEADY + sway) / STEADY;
    return sound;
}

// Whether a note starts its instrument anew. The drop effect reverses that.
static bool retriggers(const Phrasing *phrasing, const Sfx *instrument, Note note, bool is_first)
{
    bool has_moved = is_first || note.pitch != phrasing->previous.pitch;
    bool is_new = (has_moved && note.effect != EFFECT_SLIDE) || note.effect == EFFECT_FADE_IN ||
                  has_run_out(instrument, phrasing->instrument_position);
    return is_new != (note.effect == EFFECT_DROP) ||
           note.instrument != phrasing->previous.instrument;
}

static Moment next_instrument_moment(Phrasing *phrasing, const Sfx *instrument)
{
    int position = within_loop(instrument, phrasing->instrument_position);
    int speed = sfx_speed(instrument);
    phrasing->instrument_position = block_after(position);
    // Silent, but the phase goes on under reverb. Case: an-instrument-rests-on-c2.
    if (has_run_out(instrument, position) || position >= SFX_NOTES * speed)
        return (Moment){.note.pitch = PITCH_C2, .pitch = PITCH_C2 * SEMITONE};
    // The slide's start is replaced a block early, so an instrument's slide ends with a jump.
    if (position % speed == speed - 1)
        phrasing->instrument_previous = sfx_note(instrument, position / speed);
    return moment_at(instrument, position, phrasing->instrument_previous);
}

static Sound instrument_sound(Phrasing *phrasing, const Ram *ram, const Moment *outer, int position)
{
    const Sfx *instrument = sfx_at(ram, outer->note.instrument);
    if (outer->blocks_left == outer->speed &&
        retriggers(phrasing, instrument, outer->note, position == 0))
        phrasing->instrument_position = 0;

    Moment now = next_instrument_moment(phrasing, instrument);
    // Noise leaps by how its note is faded, and not by how loud the note is.
    int leap_volume = now.volume * LOUDEST_NOTE / (now.note.volume ? now.note.volume : 1);
    now.pitch += outer->pitch - PITCH_C2 * SEMITONE;
    now.note.pitch += outer->note.pitch - PITCH_C2;
    now.volume = now.volume * outer->volume / FULL_VOLUME;
    int sway = vibrato(outer->note.effect, position) + vibrato(now.note.effect, position);
    Sound sound = plain_sound(ram, &now, sway);
    if (sound.tone.wave != WAVE_DRAWN)
        sound.lent = sfx_filters(instrument);
    sound.tone.leap_volume = leap_volume;
    if (now.note.effect == EFFECT_DROP)
        sound.tone.step = sound.tone.step * (256 * now.blocks_left / now.speed) / 256;
    return sound;
}

Sound track_sound(const Track *track, Phrasing *phrasing, const Ram *ram, bool octave_down)
{
    const Sfx *sfx = sfx_at(ram, track->sfx);

    if (track->position >= SFX_NOTES * sfx_speed(sfx)) {
        // Case: an-instrument-runs-on-past-the-last-note.
        phrasing->instrument_position = block_after(phrasing->instrument_position);
        return (Sound){.is_past_notes = true, .own = sfx_filters(sfx)};
    }
    if (track->position % sfx_speed(sfx) == 0)
        phrasing->previous = phrasing->latest;
    Moment now = moment_at(sfx, track->position, phrasing->previous);
    phrasing->latest = now.note;
    // The note itself is lowered, before vibrato and noise. Case: an-octave-down-lowers-the-note.
    now.pitch -= octave_down * OCTAVE;

    Sound sound;
    if (now.note.is_custom && !is_drawn(ram, now.note)) {
        sound = instrument_sound(phrasing, ram, &now, track->position);
    } else {
        phrasing_rest(phrasing);
        sound = plain_sound(ram, &now, vibrato(now.note.effect, track->position));
        if (now.note.effect == EFFECT_DROP)
            sound.tone.step = sound.tone.step * now.blocks_left / now.speed;
    }
    sound.own = sfx_filters(sfx);
    sound.tone.filters = combine_filters(sound.own, sound.lent);
    return sound;
}

void track_advance(Track *track, const Ram *ram)
{
    track->position = block_after(track->position);
    if (!track->is_released)
        track->position = within_loop(sfx_at(ram, track->sfx), track->position);
}
