// Stopping the cart for the studio's prompt.
#include "session/parts.h"

#include <string.h>

void session_stop(Session *session)
{
    session_finish_held_step(session);
    fc8_stop(session->console);
    session_note_phase(session);
    session_pause(session);
}

bool session_resume(Session *session, bool for_one_frame)
{
    session_take_back(session);
    bool is_resumed = fc8_resume(session->console, for_one_frame);
    if (for_one_frame) // whoever rewinds to that frame does not mean to stop after it
        session->rewind.ticks_since = 0;
    session_note_phase(session);
    return is_resumed;
}

void session_edit_rom(Session *session, const uint8_t *before, const uint8_t *after)
{
    if (*fc8_get_status(session->console).cart->text || memcmp(before, after, FC8_ROM_SIZE) == 0)
        return;
    session_take_back(session);
    fc8_edit_rom(session->console, before, after);
    rewind_clear(&session->rewind);
}

fc8_repl *session_open_repl(Session *session)
{
    session_take_back(session);
    return fc8_repl_open(session->console);
}

fc8_line_state session_tick_repl(Session *session, fc8_repl *repl, const fc8_input *input)
{
    session->has_time = false; // the console's own tick stands still
    fc8_line_state state = fc8_repl_tick(repl, input);
    drive_end_tick(&session->drive);
    session_note_action(session);
    return state;
}
