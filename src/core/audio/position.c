#include "core/audio/position.h"

Position position_mixed(const Sequencer *sequencer)
{
    Position position;
    for (int i = 0; i < POSITION_COUNT; i++)
        position.values[i] = -1;
    for (int i = 0; i < AUDIO_CHANNELS; i++) {
        const Player *heard = sequencer_heard(sequencer, i);
        const Player *music = &sequencer->players[FIRST_MUSIC_PLAYER + i];
        if (heard->track.sfx != NO_SFX) {
            position.values[POSITION_SFX + i] = heard->track.sfx;
            position.values[POSITION_NOTE + i] = heard->note;
        }
        // Case: the-channel-furthest-into-its-pattern-is-reported.
        if (music->track.sfx != NO_SFX &&
            music->blocks_played >= position.values[POSITION_IN_PATTERN]) {
            position.values[POSITION_PATTERN] = music->pattern;
            position.values[POSITION_PATTERNS_PLAYED] = sequencer->patterns_played;
            position.values[POSITION_IN_PATTERN] = music->blocks_played;
        }
    }
    return position;
}

void position_forget_pattern(Position *position)
{
    for (int i = POSITION_PATTERN; i < POSITION_COUNT; i++)
        position->values[i] = -1;
}

// music() drops what was mixed of the old music. Case: music-shows-in-stats-while-paused.
void position_follow_music(Position *position, const Sequencer *sequencer)
{
    bool is_new = sequencer->has_started_music;
    if (is_new || position_mixed(sequencer).values[POSITION_PATTERN] == NO_PATTERN)
        position_forget_pattern(position);
    for (int i = 0; is_new && i < AUDIO_CHANNELS; i++)
        if (sequencer->players[i].track.sfx != position->values[POSITION_SFX + i])
            position->values[POSITION_SFX + i] = position->values[POSITION_NOTE + i] = -1;
}

bool position_has_music(const Sequencer *sequencer)
{
    for (int i = FIRST_MUSIC_PLAYER; i < AUDIO_PLAYERS; i++)
        if (sequencer->players[i].pattern != NO_PATTERN)
            return true;
    return false;
}

// PICO-8 looks the effect up by its number, so two channels that play one effect report alike.
static int note_of(const Sequencer *sequencer, const Ram *ram, int sfx)
{
    for (int i = 0; i < AUDIO_PLAYERS && sfx != NO_SFX; i++)
        if (sequencer->players[i].track.sfx == sfx)
            return sequencer->players[i].track.position / sfx_speed(sfx_at(ram, sfx));
    return -1;
}

// The furthest that any of the music's effects has got, which goes back when they loop.
static int furthest_in_music(const Sequencer *sequencer)
{
    int furthest = 0;
    for (int i = FIRST_MUSIC_PLAYER; i < AUDIO_PLAYERS; i++) {
        const Track *track = &sequencer->players[i].track;
        if (track->sfx != NO_SFX && track->position > furthest)
            furthest = track->position;
    }
    return furthest;
}

int position_now(const Sequencer *sequencer, const Ram *ram, int index)
{
    if (index < POSITION_PATTERN) {
        int sfx = sequencer_heard(sequencer, index % AUDIO_CHANNELS)->track.sfx;
        return index < POSITION_NOTE ? sfx : note_of(sequencer, ram, sfx);
    }
    if (!position_has_music(sequencer))
        return -1;
    if (index == POSITION_PATTERN) // case: stat-24-follows-the-latest-change
        return sequencer->latest_pattern;
    return index == POSITION_PATTERNS_PLAYED ? sequencer->patterns_played
                                             : furthest_in_music(sequencer);
}
