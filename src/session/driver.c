#include "session/driver.h"

#include "session/parts.h"

unsigned step_take(fc8_console *console, const Step *step)
{
    return step->is_tick ? fc8_tick(console, &step->input)
                         : fc8_menu_choose(console, step->item, step->buttons);
}

fc8_console *session_set_driver(Session *session, const SessionDriver *driver)
{
    session_finish_held_step(session);
    session->driver = driver ? *driver : (SessionDriver){0};
    return session->console;
}

void session_lend(Session *session, bool is_lent)
{
    session->is_lent = is_lent;
    serial_flush(&session->serial);
}

bool session_is_lent(const Session *session)
{
    return session->is_lent;
}

void session_take_back(Session *session)
{
    if (session->is_lent)
        session->driver.give_back(session->driver.user);
    checkpoint_note_change(&session->missing.checkpoint);
}

// A script goes on from there too, unless the player has taken over from it.
void session_return_to(Session *session, const Step *step)
{
    uint64_t tick = session_ticks(session);
    Playback *playback = &session->playback;
    if (playback->end > 0) {
        playback_restart(playback);
        playback_reach(playback, tick, &session->tracker.replayed);
        while (playback_next(playback, tick))
            continue;
    }
    session->is_amid_script = false;
    rewind_clear(&session->rewind);
    recorder_go_back(&session->recorder, tick);
    if (step->is_tick)
        recorder_input(&session->recorder, &step->input);
    session_land(session, JUMP_REWIND, KEEP_REWOUND);
}
