// Taking the console to another time: states, a front end's own states, and rewind.
#include "base/clamp.h"
#include "session/parts.h"
#include "storage/slots/slot.h"

// Rewinding shows a snapshot for half as long as it took to play, but never seems to be stuck.
enum { LEAST_TICKS_SHOWN = REWIND_INTERVAL / 2, MOST_TICKS_SHOWN = FC8_TICK_RATE / 2 };

// A front end that rewinds or runs ahead restores in every frame, and runs this much in between.
enum { MOST_TICKS_BETWEEN_STEPS = 16, LONGEST_STEP = 2 * FC8_TICK_RATE };

void session_land(Session *session, Jump jump, KeepReason reason)
{
    missing_forget(session);
    saves_note_jump(&session->saves, jump);
    tracker_note_jump(&session->tracker, reason);
    session->may_have_old_rom |= jump != JUMP_NONE;
    session->has_time = false;
    session->rewind.ticks_since = 0;
    session_note_phase(session);
}

static bool load_state(Session *session, const Buffer *file, fc8_message *why)
{
    if (slot_is_slot(file) && !slot_is_readable(file, why))
        return false;
    session_take_back(session);
    Buffer state = slot_is_slot(file) ? slot_state(file) : *file;
    if (!fc8_load_state(session->console, state.bytes, state.size, why))
        return false;
    rewind_clear(&session->rewind);
    serial_forget_drops(&session->serial);
    session_restart_recording(session, &state);
    return true;
}

bool session_enter_state(Session *session, const Buffer *file, KeepReason reason, fc8_message *why)
{
    if (!load_state(session, file, why))
        return false;
    session_land(session, JUMP_STATE, reason);
    return true;
}

// Not every front end says why it restores. Run-ahead lands a tick later each time, and undoes only
// frames that nobody has played. Rewind lands earlier each time, and only its first step undoes a
// save that the history lacks.
static void land_for_front_end(Session *session, uint64_t before)
{
    uint64_t now = session_ticks(session);
    Restore last = session->last_restore;
    bool follows_closely = last.has_happened && before - last.tick <= MOST_TICKS_BETWEEN_STEPS;
    bool is_step_back = now <= last.tick && last.tick - now <= LONGEST_STEP;
    bool is_rewinding = follows_closely && is_step_back;
    bool runs_ahead = follows_closely && now > last.tick && now <= before;
    session->last_restore = (Restore){true, !runs_ahead, now};
    if (runs_ahead)
        session_land(session, JUMP_NONE, KEEP_NOTHING);
    else if (is_rewinding)
        session_land(session, JUMP_REWIND, last.has_kept_save ? KEEP_NOTHING : KEEP_REWOUND);
    else if (before - now <= LONGEST_STEP)
        session_land(session, JUMP_REWIND, KEEP_REWOUND);
    else
        session_land(session, JUMP_STATE, KEEP_LOADED);
}

bool session_restore(Session *session, const uint8_t *bytes, size_t size, bool is_run_ahead,
                     fc8_message *why)
{
    uint64_t before = session_ticks(session);
    if (!load_state(session, &BUFFER_VIEW(bytes, size), why))
        return false;
    if (is_run_ahead)
        session_land(session, JUMP_NONE, KEEP_NOTHING);
    else
        land_for_front_end(session, before);
    return true;
}

void session_restore_snapshot(Session *session, const void *snapshot, size_t size)
{
    fc8_restore(session->console, snapshot, size);
    session_land(session, JUMP_NONE, KEEP_NOTHING);
}

uint32_t session_entropy(const Session *session)
{
    return session->entropy;
}

void session_become_second_instance(Session *session, uint32_t entropy)
{
    session->is_second_instance = true;
    session->entropy = entropy;
}

void session_remember_tick(Session *session)
{
    Rewind *rewind = &session->rewind;
    // A snapshot does not hold how far a stream has been read.
    if (session->serial.has_read)
        rewind_clear(rewind);
    session->serial.has_read = false;
    session->rewind_wait = 0;
    if (session->phase != FC8_RUNNING) {
        rewind->ticks_since += rewind->ticks_since == 0; // however long ago it ended
    } else if (session->setup.rewind && rewind_tick(rewind)) {
        size_t size = 0;
        const void *snapshot = fc8_snapshot(session->console, &size);
        rewind_push(rewind, snapshot, size);
    }
}

bool session_rewind(Session *session)
{
    Rewind *rewind = &session->rewind;
    session_take_back(session);
    if (session->rewind_wait > 0) {
        session->rewind_wait--;
        return true;
    }
    int ticks = rewind_go_back(rewind);
    if (ticks == 0)
        return false;
    fc8_restore(session->console, rewind->newest, rewind->size);
    playback_stop(&session->playback);
    recorder_go_back(&session->recorder, session_ticks(session));
    session->rewind_wait = clamp(ticks / 2, LEAST_TICKS_SHOWN, MOST_TICKS_SHOWN) - 1;
    session->ticks_since_kept++;
    session_land(session, JUMP_REWIND, KEEP_REWOUND);
    return true;
}

void session_flush_cartdata(Session *session)
{
    if (session->is_lent)
        return;
    unsigned changes = session->tracker.changes;
    fc8_flush_cartdata(session->console);
    // Playback makes this write only at the end of its next tick.
    if (session->tracker.changes != changes)
        journal_forget(&session->recorder.journal);
}
