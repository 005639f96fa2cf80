// Starting and stopping playback, as both editors do it.
#ifndef FC8_STUDIO_TRACKER_TRANSPORT_H
#define FC8_STUDIO_TRACKER_TRANSPORT_H

#include "studio/audition/audition.h"
#include "studio/widgets/gui.h"

typedef enum { TRANSPORT_NONE, TRANSPORT_PLAY, TRANSPORT_PLAY_QUARTER } TransportCommand;

// Answers Space and a button on the top bar. It stops and releases loops by itself.
TransportCommand transport_command(Gui *gui, Audition *audition);

// The chosen one. A drawn waveform holds a note instead.
void transport_play_sfx(Workspace *workspace, int first_note);

#endif
