// What the player does to a session, live or from a script, and its recording.
#include "session/dropped.h"
#include "session/parts.h"
#include "session/replay/script_text.h"

const char *session_parameter(const Session *session)
{
    const ScriptEvent *recorded = script_find(&session->playback.script, SCRIPT_PARAMETER);
    return recorded ? recorded->text : session->config.parameter;
}

fc8_timing session_timing(const Session *session)
{
    const Script *script = &session->playback.script;
    const ScriptEvent *recorded = script_find(script, SCRIPT_TIMING);
    if (recorded)
        return (fc8_timing)recorded->numbers[0];
    return script->is_replay ? FC8_TIMING_STEADY : session->config.timing;
}

// Reading a cart notes the overlay's part of it in the recording.
static void record_cart(Session *session, const fc8_cart_key *key)
{
    fc8_message why;
    fc8_cart_free(drive_read_cart(&session->drive, key, &why));
}

void session_restart_recording(Session *session, const Buffer *state)
{
    Recorder *recorder = &session->recorder;
    if (!recorder->is_on)
        return;
    recorder_go_back(recorder, 0);
    recorder_add(recorder, (ScriptEvent){.kind = SCRIPT_CART,
                                         .numbers = {session_code_sum(session->cart)},
                                         .text = (char *)path_name(session->drive.first.text)});
    if (*session_parameter(session))
        recorder_add(recorder, (ScriptEvent){.kind = SCRIPT_PARAMETER,
                                             .text = (char *)session_parameter(session)});
    fc8_timing timing = state ? fc8_get_timing(session->console) : session_timing(session);
    if (timing != FC8_TIMING_STEADY)
        recorder_add(recorder, (ScriptEvent){.kind = SCRIPT_TIMING, .numbers = {timing}});
    if (*session->cart->bbs_id)
        recorder_add(recorder, (ScriptEvent){.kind = SCRIPT_BBS_ID, .text = session->cart->bbs_id});
    record_cart(session, &(fc8_cart_key){""});
    if (state) {
        record_cart(session, fc8_get_status(session->console).cart);
        recorder_add(recorder, (ScriptEvent){.kind = SCRIPT_STATE, .data = *state});
        recorder_advance(recorder, session_ticks(session));
    }
}

Buffer session_recording(const Session *session)
{
    return script_format(&session->recorder.script, session->recorder.tick);
}

bool session_is_replaying(const Session *session)
{
    return session_ticks(session) < session->playback.end;
}

void session_note_action(Session *session)
{
    checkpoint_note_change(&session->missing.checkpoint);
    if (session->is_lent)
        return;
    writer_hurry(session->writer);
    serial_flush(&session->serial);
    session_note_phase(session);
    session_note_saves(session);
}

// A script's choice is in the midst of its tick's events, so it cannot wait for a part.
static bool choose(Session *session, const ScriptEvent *event)
{
    Step step = {.item = (int)event->numbers[0], .buttons = (unsigned)event->numbers[1]};
    return session_is_replaying(session) && !session->driver.take_step
               ? step_take(session->console, &step)
               : missing_take_step(session, &step);
}

static bool act(Session *session, const ScriptEvent *event)
{
    bool menu_stays = false;
    switch (event->kind) {
    case SCRIPT_MENU:
        recorder_add(&session->recorder, *event);
        menu_stays = choose(session, event);
        break;
    case SCRIPT_RESET:
    case SCRIPT_BACK:
        recorder_add(&session->recorder, *event);
        (event->kind == SCRIPT_RESET ? fc8_reset : fc8_go_back)(session->console);
        break;
    case SCRIPT_REREAD:
        session_reread_cart(session);
        return false;
    case SCRIPT_DROP:
        recorder_add(&session->recorder, *event);
        serial_drop(&session->serial, event->numbers[0], &event->data);
        rewind_clear(&session->rewind);
        return false;
    default:
        return false;
    }
    session_note_action(session);
    return menu_stays;
}

// A player who acts on the cart takes over from the script.
bool session_act_live(Session *session, ScriptEvent event)
{
    session_finish_held_step(session);
    if (event.kind == SCRIPT_RESET)
        missing_forget(session);
    playback_stop(&session->playback);
    session->has_played |= event.kind != SCRIPT_RESET;
    session->ticks_since_kept += event.kind == SCRIPT_MENU; // its callback may save
    return act(session, &event);
}

const fc8_input *session_follow_script(Session *session, const fc8_input *live)
{
    Playback *playback = &session->playback;
    uint64_t tick = session_ticks(session);
    if (!session->is_amid_script)
        playback_reach(playback, tick, &session->tracker.replayed);
    for (const ScriptEvent *event; !session->is_lent && (event = playback_next(playback, tick));) {
        act(session, event);
        // A replay says for itself where the cart was read again.
        if (event->kind == SCRIPT_RESET && !session->tracker.is_replayed)
            session_reread_cart(session);
    }
    session->is_amid_script = session->is_lent;
    if (live && tick + 1 == playback->end && session->tracker.is_replayed)
        notices_tell(&session->notices, "end of the replay; progress from here is not saved");
    return live && tick >= playback->end ? live : &playback->conditions.input;
}

bool session_menu_choose(Session *session, int item, unsigned buttons)
{
    return session_act_live(session,
                            (ScriptEvent){.kind = SCRIPT_MENU, .numbers = {item, buttons & 0xff}});
}

void session_go_back(Session *session)
{
    session_act_live(session, (ScriptEvent){.kind = SCRIPT_BACK});
}

void session_poke(Session *session, uint16_t address, uint8_t value)
{
    session_take_back(session);
    if (!session_is_in_netplay(session))
        fc8_write_ram(session->console, address, &value, 1);
}

void session_drop_file(Session *session, const char *path)
{
    fc8_message why;
    bool is_image = false;
    Buffer content = dropped_read(path, &is_image, &why);
    if (content.bytes)
        session_act_live(
            session, (ScriptEvent){.kind = SCRIPT_DROP, .numbers = {is_image}, .data = content});
    else
        notices_alert(&session->notices, "%s", why.text);
    buffer_free(&content);
}
