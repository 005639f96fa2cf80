#include "studio/tracker/transport.h"

#include "studio/editor.h"
#include "studio/score/score.h"
#include "studio/tracker/piano.h"
#include "studio/widgets/buttons.h"

TransportCommand transport_command(Gui *gui, Audition *audition)
{
    static const Box button = {TOP_BAR_FREE_WIDTH - 10, 0, 8, BAR_HEIGHT};
    static const Icon play = "##... ####. ##### ####. ##...",
                      stop = "##### ##### ##### ##### #####";
    bool is_playing = audition_is_playing(audition);
    if (piano_place(gui, 'a', 0))
        audition_release_loops(audition);
    if (gui_key(gui, ' ', WITH_SHIFT))
        return gui->event.is_repeat ? TRANSPORT_NONE : TRANSPORT_PLAY_QUARTER;
    bool toggles = gui_icon_button(gui, button, is_playing ? stop : play, is_playing,
                                   is_playing ? "stop (space)" : "play (space)") ||
                   (gui_key(gui, ' ', 0) && !gui->event.is_repeat);
    if (toggles && is_playing)
        audition_stop(audition);
    return toggles && !is_playing ? TRANSPORT_PLAY : TRANSPORT_NONE;
}

void transport_play_sfx(Workspace *workspace, int first_note)
{
    const Sfx *sfx = &score_of(workspace->document)->sfx[workspace->sfx];
    if (sfx_is_waveform(sfx) && workspace->sfx < SFX_INSTRUMENTS)
        audition_hold_waveform(workspace->audition, workspace->sfx,
                               workspace->pen.octave * SEMITONES);
    else
        audition_play_sfx(workspace->audition, workspace->sfx, first_note);
}
