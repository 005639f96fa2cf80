// Live reload: the running cart goes on as its edited self.
#include "fc8/live.h"
#include "base/message.h"
#include "session/diagnostics.h"
#include "session/parts.h"

#include <string.h>

// For so many ticks a changed function has time to return.
enum { MOST_TRIES = FC8_TICK_RATE };

void live_forget(Session *session)
{
    fc8_cart_free(session->live.cart);
    session->live = (LiveEdit){0};
}

// On a small screen, the file's name alone.
static fc8_message with_place(Session *session, const fc8_error *error)
{
    fc8_message text = error->message;
    if (error->call_count > 0) {
        Path file = diagnostics_file(session_running_path(session).text, error->calls[0].file);
        message_fail(&text, "%s:%d: %s", path_name(file.text), error->calls[0].line,
                     error->message.text);
    }
    return text;
}

static bool start_over(Session *session, const char *reason)
{
    notices_alert(&session->notices, "restarted: %s", reason);
    session_begin_watched(session);
    return true;
}

// The past is of other code, so rewinding and the recording begin here.
static void adopt(Session *session)
{
    if (!*session->live.key.text) {
        session_set_cart(session, session->live.cart);
        session->live.cart = NULL;
    }
    rewind_clear(&session->rewind);
    checkpoint_note_change(&session->missing.checkpoint);
    Buffer state = {0};
    state.bytes = fc8_save_state(session->console, &state.size);
    session_restart_recording(session, &state);
    buffer_free(&state);
    notices_alert(&session->notices, "reloaded");
}

static bool try_edit(Session *session)
{
    LiveEdit *edit = &session->live;
    fc8_error error;
    edit->tried_at = session_ticks(session);
    fc8_live_outcome outcome = fc8_live_reload(session->console, edit->cart, &error);
    if (outcome == FC8_LIVE_BUSY && ++edit->tries < MOST_TRIES)
        return false;
    if (outcome == FC8_LIVE_RELOADED) {
        adopt(session);
    } else if (outcome == FC8_LIVE_SYNTAX_ERROR) {
        diagnostics_report_error(session->config.terminal, session_running_path(session).text,
                                 &error);
        notices_tell(&session->notices, "not reloaded: %s", with_place(session, &error).text);
    } else {
        return start_over(session, with_place(session, &error).text);
    }
    live_forget(session);
    return false;
}

bool live_poll(Session *session)
{
    const LiveEdit *edit = &session->live;
    if (!edit->cart || session->is_lent)
        return false;
    fc8_status status = fc8_get_status(session->console);
    if (status.phase != FC8_RUNNING || strcmp(status.cart->text, edit->key.text) != 0)
        return start_over(session, "the cart ended before it could be reloaded");
    return status.ticks != edit->tried_at && try_edit(session);
}

bool session_reload_live(Session *session)
{
    session_take_back(session);
    fc8_status status = fc8_get_status(session->console);
    live_forget(session);
    if (session_trouble(session) || status.phase != FC8_RUNNING) {
        session_begin_watched(session);
        return true;
    }
    session_finish_held_step(session);
    Watch earlier = session->watch;
    session->watch = (Watch){.is_on = earlier.is_on};
    folder_cache_clear(&session->drive.folder_cache);
    tracker_forget_carts(&session->tracker);
    fc8_message why;
    session->live.key = *status.cart;
    session->live.cart = drive_read_cart(&session->drive, status.cart, &why);
    bool has_other_changed = watch_take_over(&session->watch, &earlier);
    if (!session->live.cart ||
        !diagnostics_check_limits(&session->config, &session->notices,
                                  session_running_path(session).text, session->live.cart, &why)) {
        message_make_plain(why.text);
        notices_alert(&session->notices, "not reloaded: %s", why.text);
        live_forget(session);
        return false;
    }
    if (has_other_changed)
        return start_over(session, "another of the game's carts has changed");
    return try_edit(session);
}
