// The sound's part of a save state. The ranges are what keeps the synth's arithmetic in bounds.
#include "core/audio/audio.h"

#include "core/audio/noise.h"

enum {
    LONGEST_FADE = INT16_MAX,
    LOWEST_PITCH = -PITCH_C2 - 12, // an instrument's lowest note, an octave down
    LONGEST_PERIOD = PITCH_COUNT - 4 * LOWEST_PITCH,
    LONGEST_STEP = CYCLE * 9 / 16
};

static void stream_note(Note *note, Stream *stream)
{
    STREAM_FIELD(stream, note->pitch, 0, PITCH_COUNT - 1);
    STREAM_FIELD(stream, note->instrument, 0, SFX_INSTRUMENTS - 1);
    STREAM_FIELD(stream, note->volume, 0, LOUDEST_NOTE);
    STREAM_FIELD(stream, note->effect, EFFECT_NONE, EFFECT_SLOW_ARPEGGIO);
    STREAM_FIELD(stream, note->is_custom, false, true);
}

static void stream_player(Player *player, Stream *stream)
{
    STREAM_FIELD(stream, player->track.sfx, NO_SFX, SFX_COUNT - 1);
    STREAM_FIELD(stream, player->track.position, 0, LAST_POSITION);
    STREAM_FIELD(stream, player->track.is_released, false, true);
    stream_note(&player->phrasing.latest, stream);
    stream_note(&player->phrasing.previous, stream);
    stream_note(&player->phrasing.instrument_previous, stream);
    STREAM_FIELD(stream, player->phrasing.instrument_position, 0, LAST_POSITION);
    STREAM_FIELD(stream, player->note, 0, LAST_POSITION);
    STREAM_FIELD(stream, player->pattern, NO_PATTERN, PATTERN_COUNT - 1);
    STREAM_FIELD(stream, player->length, 0, LAST_POSITION);
    STREAM_FIELD(stream, player->blocks_played, 0, player->length + 1);
}

static int last_players_pattern(const Sequencer *sequencer)
{
    for (int i = AUDIO_PLAYERS - 1; i >= FIRST_MUSIC_PLAYER; i--)
        if (sequencer->players[i].pattern != NO_PATTERN)
            return sequencer->players[i].pattern;
    return NO_PATTERN;
}

static void stream_sequencer(Sequencer *sequencer, Stream *stream)
{
    for (int i = 0; i < AUDIO_PLAYERS; i++)
        stream_player(&sequencer->players[i], stream);
    STREAM_FIELD(stream, sequencer->reserved_channels, 0, 15);
    STREAM_FIELD(stream, sequencer->patterns_played, 0, UINT16_MAX);
    STREAM_FIELD(stream, sequencer->has_changed_pattern, false, true);
    STREAM_FIELD(stream, sequencer->fade.from, 0, FULL_FADE);
    STREAM_FIELD(stream, sequencer->fade.to, 0, FULL_FADE);
    STREAM_FIELD(stream, sequencer->fade.length, 0, LONGEST_FADE);
    STREAM_FIELD(stream, sequencer->fade.elapsed, 0, 2 * (int64_t)LONGEST_FADE);
    if (stream->version >= 2)
        STREAM_FIELD(stream, sequencer->latest_pattern, NO_PATTERN, PATTERN_COUNT);
    else
        sequencer->latest_pattern = last_players_pattern(sequencer);
}

static void stream_tone(Tone *tone, Stream *stream)
{
    STREAM_FIELD(stream, tone->wave, WAVE_TRIANGLE, WAVE_DRAWN);
    STREAM_FIELD(stream, tone->volume, 0, FULL_VOLUME);
    STREAM_FIELD(stream, tone->step, 0, LONGEST_STEP);
    STREAM_FIELD(stream, tone->filters.noiz, false, true);
    STREAM_FIELD(stream, tone->filters.buzz, false, true);
    STREAM_FIELD(stream, tone->filters.detune, 0, 2);
    STREAM_FIELD(stream, tone->filters.reverb, 0, 2);
    STREAM_FIELD(stream, tone->filters.dampen, 0, 2);
    STREAM_FIELD(stream, tone->pitch, LOWEST_PITCH, 2 * (int64_t)PITCH_COUNT);
    STREAM_FIELD(stream, tone->written_pitch, -PITCH_C2, 2 * (int64_t)PITCH_COUNT);
    STREAM_FIELD(stream, tone->leap_volume, 0, (int64_t)FULL_VOLUME * LOUDEST_NOTE);
    STREAM_FIELD(stream, tone->glides, false, true);
}

static void stream_voice(Voice *voice, Stream *stream)
{
    stream_tone(&voice->tone, stream);
    stream_bytes(stream, voice->points, sizeof voice->points);
    STREAM_FIELD(stream, voice->second_step, 0, 2 * (int64_t)LONGEST_STEP);
    STREAM_FIELD(stream, voice->phase, 0, CYCLE - 1);
    STREAM_FIELD(stream, voice->second_phase, 0, 2 * CYCLE - 1);
    STREAM_FIELD(stream, voice->noise.level, -NOISE_PEAK, NOISE_PEAK);
    STREAM_FIELD(stream, voice->noise.is_resting, false, true);
    STREAM_FIELD(stream, voice->noise.held, -NOISE_PEAK, NOISE_PEAK);
    STREAM_FIELD(stream, voice->noise.next, -NOISE_PEAK, NOISE_PEAK);
    STREAM_FIELD(stream, voice->noise.age, 0, LONGEST_PERIOD - 1);
}

static void stream_channel(Channel *channel, Stream *stream)
{
    stream_voice(&channel->voice, stream);
    STREAM_FIELD(stream, channel->lent_reverb, false, true);
    STREAM_FIELD(stream, channel->lent_dampen, 0, 2);
    for (int block = 0; block < ECHO_BLOCKS; block++)
        for (int i = 0; i < BLOCK_SAMPLES; i++)
            STREAM_FIELD(stream, channel->blocks[block][i], INT16_MIN, INT16_MAX);
    STREAM_FIELD(stream, channel->newest, 0, ECHO_BLOCKS - 1);
    STREAM_FIELD(stream, channel->silent_blocks, 0, ECHO_BLOCKS);
    STREAM_FIELD(stream, channel->played, 0, BLOCK_SAMPLES);
}

static void stream_pcm(Pcm *pcm, Stream *stream)
{
    STREAM_FIELD(stream, pcm->first, 0, UINT16_MAX);
    STREAM_FIELD(stream, pcm->count, 0, UINT16_MAX);
    STREAM_FIELD(stream, pcm->repeats, 0, PCM_REPEATS - 1);
    STREAM_FIELD(stream, pcm->level, INT16_MIN, INT16_MAX);
    for (int i = 0; i < pcm->count; i++)
        stream_bytes(stream, &pcm->ring[(uint16_t)(pcm->first + i)], 1);
}

void audio_stream(Audio *audio, Stream *stream)
{
    stream_sequencer(&audio->sequencer, stream);
    for (int i = 0; i < AUDIO_PLAYERS; i++)
        stream_channel(&audio->channels[i], stream);
    STREAM_FIELD(stream, audio->noise.high, 0, UINT32_MAX);
    STREAM_FIELD(stream, audio->noise.low, 0, UINT32_MAX);
    for (int i = 0; i < POSITION_COUNT; i++)
        STREAM_FIELD(stream, audio->mixed.values[i], -1, LAST_POSITION);
    STREAM_FIELD(stream, audio->paused_ticks, 0, AUDIO_PAUSE_TICKS);
    if (stream->version >= 2)
        STREAM_FIELD(stream, audio->unmixed_ticks, -1, AUDIO_LONG_PAUSE_TICKS);
    else
        audio->unmixed_ticks = 0;
    STREAM_FIELD(stream, audio->thirds, 0, 2);
    stream_pcm(&audio->pcm, stream);
}
