// A session from frame to frame.
#include "base/message.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "session/diagnostics.h"
#include "session/parts.h"

enum { KEEP_EVERY_TICKS = 30 * FC8_TICK_RATE };

const fc8_console *session_console(const Session *session)
{
    return session->console;
}

const fc8_cart *session_cart(const Session *session)
{
    return session->cart;
}

const char *session_cart_path(const Session *session)
{
    return session->drive.first.text;
}

const char *session_trouble(const Session *session)
{
    return *session->trouble.text ? session->trouble.text : NULL;
}

Path session_running_path(Session *session)
{
    return drive_path(&session->drive, fc8_get_status(session->console).cart->text);
}

void session_note_phase(Session *session)
{
    fc8_phase phase = fc8_get_status(session->console).phase;
    if (phase == session->phase)
        return;
    session->phase = phase;
    if (phase == FC8_FAILED)
        diagnostics_report_error(session->config.terminal, session_running_path(session).text,
                                 fc8_failure(session->console));
    else if (phase != FC8_RUNNING)
        session_end_resume_point(session);
    if (phase != FC8_RUNNING)
        writer_hurry(session->writer);
}

void session_note_writes(Session *session)
{
    fc8_message why;
    KeptSave kept;
    if (writer_take_failure(session->writer, &why))
        notices_alert(&session->notices, "not saved: %s", why.text);
    if (writer_take_kept(session->writer, &kept))
        guard_announce(&kept, &session->notices);
}

bool session_poll(Session *session)
{
    netplay_begin_frame(session);
    session_note_writes(session);
    missing_poll(session);
    if (!session->watch.is_on || !watch_poll(&session->watch, clock_ms()))
        return live_poll(session);
    writer_hurry(session->writer);
    if (session->config.is_live)
        return session_reload_live(session);
    session_begin_watched(session);
    return true;
}

// So that a replay survives what it was meant to show, such as a power cut.
static void keep_recording(Session *session)
{
    const char *path = session->config.files.record;
    if (!path || session->config.is_unattended || (files_exist(path) && !files_is_file(path)))
        return;
    Path target = files_exist(path) ? path_resolve(path) : path_format("%s", path);
    Buffer text = session_recording(session);
    if (text.bytes)
        writer_write(session->writer, target.text, text.bytes, text.size, false);
    buffer_free(&text);
}

static void keep_progress(Session *session)
{
    if (session->ticks_since_kept == 0 || session->is_lent)
        return;
    session->ticks_since_kept = 0;
    keep_recording(session);
    session_keep_resume_point(session);
}

// The pause button is the way to the offer to continue, so it does not count.
static bool is_play(const Session *session, const fc8_input *input)
{
    unsigned buttons = 0;
    for (int player = 0; player < FC8_PLAYERS; player++)
        buttons |= input->buttons[player];
    bool is_pausing = buttons & FC8_PAUSE;
    return buttons & ~(unsigned)FC8_PAUSE ||
           ((input->mouse_buttons || (input->typed_count && !is_pausing)) &&
            fc8_get_status(session->console).wants_devkit);
}

static unsigned end_tick(Session *session, unsigned events)
{
    if (session->missing.has_held || session->is_lent)
        return 0;
    recorder_advance(&session->recorder, session_ticks(session));
    if (session->recorder.is_full)
        notices_warn(&session->notices, "the replay is full, and ends here");

    serial_flush(&session->serial);
    drive_end_tick(&session->drive);
    session_note_phase(session);
    if (events & FC8_EVENT_RESTART)
        writer_hurry(session->writer);
    capture_tick(session->capture, session->console, events);
    session_remember_tick(session);
    session_note_saves(session);
    if (++session->ticks_since_kept >= KEEP_EVERY_TICKS)
        keep_progress(session);
    return events;
}

unsigned session_end_step(Session *session, const Step *step, unsigned result)
{
    if (step->is_tick)
        return end_tick(session, result);
    session_note_action(session);
    return 0;
}

static unsigned take_held_step(Session *session)
{
    return session_end_step(session, &session->missing.held, missing_take_held_step(session));
}

void session_finish_held_step(Session *session)
{
    session_take_back(session);
    while (session->missing.has_held) {
        session_skip_part(session);
        take_held_step(session);
    }
}

unsigned session_tick(Session *session, const fc8_input *input)
{
    if (session_trouble(session) || session->missing.is_waiting)
        return 0;
    if (session->missing.has_held)
        return take_held_step(session);
    if (session->is_lent)
        return session->driver.go_on(session->driver.user);
    input = session_follow_script(session, input);
    if (session->is_lent)
        return 0;
    session_catch_restart(session);
    session->has_played = session->has_played || is_play(session, input);
    session->ticks_played += session->ticks_played < INT64_MAX;
    recorder_input(&session->recorder, input);
    return end_tick(session, missing_take_step(session, &(Step){.is_tick = true, .input = *input}));
}

void session_pause(Session *session)
{
    session_flush_cartdata(session);
    writer_hurry(session->writer);
    keep_progress(session);
    writer_hurry(session->writer);
}

void session_set_profiling(Session *session, bool on)
{
    fc8_set_profiling(session->console, on);
}

bool session_take_notice(Session *session, fc8_message *notice)
{
    if (notices_take(&session->notices, notice))
        return true;
    if (!capture_take_notice(session->capture, notice))
        return false;
    message_make_plain(notice->text);
    return true;
}

void session_screenshot(Session *session)
{
    capture_screenshot(session->capture, session->console);
}

void session_mark_gif(Session *session)
{
    capture_mark_gif(session->capture);
}

void session_save_gif(Session *session)
{
    capture_save_gif(session->capture);
}

void session_toggle_wav(Session *session)
{
    capture_toggle_wav(session->capture);
}
