// The inside of a session, for the files of this folder.
#ifndef FC8_HOST_SESSION_PARTS_H
#define FC8_HOST_SESSION_PARTS_H

#include "host/capture/capture.h"
#include "host/drive/drive.h"
#include "host/replay/playback.h"
#include "host/rewind.h"
#include "host/saves.h"
#include "host/serial.h"
#include "host/session.h"

struct Session {
    Options options;
    SessionSetup setup;
    fc8_console *console;
    fc8_cart *cart;
    fc8_message trouble; // "" for none
    fc8_phase phase;     // as last seen
    bool has_begun;

    Notices notices;
    Writer *writer;
    Store store;
    Saves saves;
    Drive drive;
    Watch watch;
    Serial serial;
    Capture *capture;

    Playback playback;
    Recorder recorder;
    uint32_t entropy;
    WallTime time; // sampled at most once a tick, so that a replay can hold it
    uint64_t time_tick;
    bool has_time;

    Rewind rewind;
    int ticks_since_snapshot, rewind_wait;
    int ticks_since_kept; // since the resume slot and the recording were written
};

static inline uint64_t session_ticks(const Session *session)
{
    return fc8_get_status(session->console).ticks;
}

// callbacks.c
fc8_host session_host(Session *session);

// start.c: reads the cart, and starts it from tick 0 or from the state that a flag or replay names.
bool session_begin(Session *session, fc8_message *why);
void session_begin_watched(Session *session); // a failure becomes the session's trouble
uint32_t session_code_sum(const Session *session);

// script.c: the recording starts over, from this state if there is one.
void session_restart_recording(Session *session, const Blob *state);
Blob session_recording(const Session *session);
const char *session_parameter(const Session *session);
// Carries out the script's part of this tick, and returns the input that the console should get.
const fc8_input *session_follow_script(Session *session, const fc8_input *live);

// moments.c
bool session_enter_state(Session *session, const Blob *file, fc8_message *why);
void session_remember_tick(Session *session);
void session_keep_moment(Session *session);
void session_forget_moment(Session *session);

// session.c: call after anything that may have ended or revived the cart.
void session_note_phase(Session *session);
void session_note_write_failure(Session *session);
Path session_running_path(Session *session);

#endif
