// The little language after \a in print(): a sound effect's number, its settings, then its notes.
#include "core/audio/audio.h"

#include <string.h>

enum { FIRST_SPARE_SFX = 60, DEFAULT_SPEED = 4, BEEP_SPEED = 16 };

typedef struct {
    const uint8_t *text;
    size_t size, position;
} Reader;

static int peek_byte(const Reader *reader)
{
    return reader->position < reader->size ? reader->text[reader->position] : 0;
}

static bool at_end(const Reader *reader)
{
    int byte = peek_byte(reader);
    return byte == 0 || byte == ' ' || byte == '\n';
}

static bool accept(Reader *reader, int low, int high)
{
    int byte = peek_byte(reader);
    bool matches = byte >= low && byte <= high;
    reader->position += matches;
    return matches;
}

static bool accept_byte(Reader *reader, int byte)
{
    return accept(reader, byte, byte);
}

static int read_byte(Reader *reader)
{
    int byte = peek_byte(reader);
    reader->position++;
    return byte;
}

// 0 to 9, then a for 10, and on past z.
static int read_parameter(Reader *reader)
{
    int byte = read_byte(reader);
    return byte >= 'a' ? byte - 'a' + 10 : byte >= '0' && byte <= '9' ? byte - '0' : 0;
}

// Returns -1 if no digit up to `highest` comes next.
static int read_digit(Reader *reader, int highest)
{
    int digit = peek_byte(reader) - '0';
    return accept(reader, '0', '0' + highest) ? digit : -1;
}

static int read_sfx_number(Reader *reader)
{
    int first = read_digit(reader, 9);
    if (first < 0)
        return NO_SFX;
    int second = read_digit(reader, 9);
    return second < 0 ? first : audio_clamp(first * 10 + second, 0, SFX_COUNT - 1);
}

// A setting that lacks its parameters is read as a note.
static bool accept_setting(Reader *reader, int letter, size_t parameters)
{
    for (size_t at = reader->position + 1; at <= reader->position + parameters; at++)
        if (at >= reader->size || reader->text[at] == 0)
            return false;
    return accept_byte(reader, letter);
}

static void read_settings(Reader *reader, Sfx *sfx)
{
    for (;;) {
        if (accept_setting(reader, 's', 1)) {
            sfx->speed = (uint8_t)read_parameter(reader);
        } else if (accept_setting(reader, 'z', 1)) {
            sfx->filters = (uint8_t)(read_parameter(reader) * 2);
        } else if (accept_setting(reader, 'l', 2)) {
            sfx->loop_start = (uint8_t)read_parameter(reader);
            sfx->loop_end = (uint8_t)read_parameter(reader);
        } else {
            return;
        }
    }
}

static bool read_attribute(Reader *reader, Note *note)
{
    if (accept_byte(reader, 'i'))
        note->instrument = read_parameter(reader) & 7;
    else if (accept_byte(reader, 'v'))
        note->volume = read_parameter(reader) & 7;
    else if (accept_byte(reader, 'x'))
        note->effect = (Effect)(read_parameter(reader) & 7);
    else if (accept_byte(reader, '<'))
        note->volume -= note->volume > 0;
    else if (accept_byte(reader, '>'))
        note->volume += note->volume < LOUDEST_NOTE;
    else
        return false;
    return true;
}

// Any character that means nothing else is a C.
static int read_pitch(Reader *reader, int *octave)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    int letter = read_byte(reader);
    int semitone = letter >= 'a' && letter <= 'g' ? semitones[letter - 'a'] : 0;
    semitone += accept_byte(reader, '#');
    semitone -= accept_byte(reader, '-');
    int digit = read_digit(reader, 5);
    if (digit >= 0)
        *octave = digit;
    return audio_clamp(*octave * 12 + semitone, 0, PITCH_COUNT - 1);
}

static void read_sfx(Reader *reader, Sfx *sfx)
{
    *sfx = (Sfx){.speed = DEFAULT_SPEED};
    read_settings(reader, sfx);
    if (at_end(reader)) {
        sfx_set_note(sfx, 0, (Note){.pitch = 46, .instrument = WAVE_TRIANGLE, .volume = 5});
        sfx->speed = BEEP_SPEED;
    }
    Note note = {.instrument = WAVE_ORGAN, .volume = 5};
    int octave = 3;
    for (int count = 0; count < SFX_NOTES && !at_end(reader);) {
        if (accept_byte(reader, '.')) {
            count++;
        } else if (!read_attribute(reader, &note)) {
            note.pitch = read_pitch(reader, &octave);
            sfx_set_note(sfx, count++, note);
        }
    }
}

static int spare_sfx(const Sequencer *sequencer)
{
    for (int sfx = SFX_COUNT - 1; sfx >= FIRST_SPARE_SFX; sfx--) {
        bool is_playing = false;
        for (int i = 0; i < AUDIO_CHANNELS; i++)
            is_playing = is_playing || sequencer->players[i].track.sfx == sfx;
        if (!is_playing)
            return sfx;
    }
    return SFX_COUNT - 1;
}

size_t audio_play_text(Audio *audio, Ram *ram, const uint8_t *text, size_t size)
{
    Reader reader = {text, size, 0};
    int index = read_sfx_number(&reader);
    if (index == NO_SFX || !at_end(&reader)) {
        Sfx sfx;
        read_sfx(&reader, &sfx);
        if (index == NO_SFX)
            index = spare_sfx(&audio->sequencer);
        memcpy(&ram->bytes[sfx_address(index)], &sfx, sizeof sfx);
    }
    // Unlike sfx(), this leaves the same effect playing on other channels.
    int channel = sequencer_choose_channel(&audio->sequencer, ram);
    if (channel >= 0)
        sequencer_play_sfx(&audio->sequencer, ram, index, channel, 0, 0);
    if (peek_byte(&reader) != '\n')
        read_byte(&reader);
    return reader.position;
}
