// The inside of a session, for the files of this folder.
#ifndef FC8_SESSION_PARTS_H
#define FC8_SESSION_PARTS_H

#include "session/capture/capture.h"
#include "session/missing/missing.h"
#include "session/netplay/netplay.h"
#include "session/replay/playback.h"
#include "session/replay/recorder.h"
#include "session/rewind/rewind.h"
#include "session/serial.h"
#include "session/session.h"
#include "storage/drive/drive.h"
#include "storage/saves/saves.h"
#include "storage/slots/slot_folder.h"
#include "storage/slots/slot_notes.h"

typedef struct {
    uint32_t run;        // in the notes of the points that may be written over
    Digest continued;    // of one more such point: the one that this run continued from
    bool has_point;      // this run has written one
    bool may_be_writing; // any run of this session has

    Buffer offer; // a slot's file, or no bytes
    Manifest offer_manifest;
    unsigned changes_seen; // of the tracker
} Resume;

// The last session_restore() that was not said to be for run-ahead.
typedef struct {
    bool has_happened;
    bool has_kept_save;
    uint64_t tick; // that it led to
} Restore;

// An edited cart that waits for its changed functions to return.
typedef struct {
    fc8_cart *cart; // or NULL
    fc8_cart_key key;
    uint64_t tried_at; // the tick
    int tries;
} LiveEdit;

struct Session {
    SessionConfig config;
    SessionSetup setup;
    fc8_console *console;
    fc8_cart *cart;
    fc8_message trouble; // "" for none
    fc8_phase phase;     // as last seen
    bool has_begun;

    Notices notices;
    Writer *writer;
    Tracker tracker;
    Saves saves;
    Drive drive;
    Watch watch;
    LiveEdit live;
    Serial serial;
    Capture *capture;
    struct Profiler *profiler; // or NULL
    Netplay netplay;
    Missing missing;
    SessionDriver driver;
    bool is_lent;        // the console, to the driver
    bool is_amid_script; // and that happened in one of this tick's events
    struct Tool *tool;   // under -x
    bool is_second_instance;
    MemoryFiles unsaved_cartdata; // its own, by id

    Playback playback;
    Recorder recorder;
    uint32_t entropy;
    WallTime time; // sampled at most once a tick, so that a replay can hold it
    uint64_t time_tick;
    bool has_time;

    Rewind rewind;
    int rewind_wait;
    int ticks_since_kept; // since the resume slot and the recording were written
    Restore last_restore;
    bool may_have_old_rom; // cstore() may have written since the time that the console is in

    Resume resume;
    bool has_played;      // the player has given the cart input, or chosen a state
    int64_t ticks_played; // as in SlotNotes
    Undo undos[UNDO_KINDS];
    int saved_slot;    // for UNDO_SAVE
    Buffer undo_state; // for UNDO_JUMP
};

static inline uint64_t session_ticks(const Session *session)
{
    return fc8_get_status(session->console).ticks;
}

// callbacks.c
fc8_host session_host(Session *session);
fc8_pins_callback session_exchange_pins; // for a setup that has pins
// These two write to the disk, in netplay too. A refusal leaves a notice.
void session_store_cart(Session *session, const fc8_cart_key *from, const char *name,
                        size_t address, Buffer bytes);
void session_print_to_file(Session *session, const fc8_cart_key *from,
                           const fc8_printout *printout);

// answers.c
size_t answers_read_serial(void *user, int channel, uint8_t *bytes, size_t size);
bool answers_serial_ready(void *user, int channel);
void answers_add_name(void *names, const char *name); // and a zero, to a Buffer
bool answers_list_carts(void *user, const fc8_cart_key *from, const char *folder,
                        void (*add)(void *list, const char *name), void *list);

// start.c: reads the cart, and starts it from tick 0 or, if it may, from the state that the config
// or replay names.
bool session_begin(Session *session, bool may_load_state, fc8_message *why);
void session_begin_watched(Session *session); // a failure becomes the session's trouble
uint32_t session_code_sum(const fc8_cart *cart);

// actions.c: the recording starts over, from this state if there is one.
void session_restart_recording(Session *session, const Buffer *state);
Buffer session_recording(const Session *session);
const char *session_parameter(const Session *session);
fc8_timing session_timing(const Session *session);
// Carries out the script's part of this tick, and returns the input that the console should get.
const fc8_input *session_follow_script(Session *session, const fc8_input *live);
bool session_act_live(Session *session, ScriptEvent event);
void session_note_action(Session *session); // after the console has acted between ticks

// jumps.c: `reason` is why the saves that the state undoes are kept.
bool session_enter_state(Session *session, const Buffer *file, KeepReason reason, fc8_message *why);
void session_land(Session *session, Jump jump, KeepReason reason); // after the console has jumped
void session_remember_tick(Session *session);
void session_flush_cartdata(Session *session);

// slots.c. Claiming the folder is for writing to it.
SlotFolder session_slot_folder(Session *session);
SlotFolder session_claim_slot_folder(Session *session);
uint32_t session_parameter_sum(const Session *session);
bool session_read_notes(const Session *session, const Buffer *file, SlotNotes *notes);
Buffer session_pack_slot(Session *session, SlotCause cause);
bool session_enter_slot(Session *session, const Buffer *file, KeepReason reason, fc8_message *why);
void session_keep_for_undo(Session *session, Buffer file, SlotCause cause,
                           bool was_running); // takes it

// slot_age.c
SlotAge session_age_of(Session *session, const Buffer *file);
SlotAge session_age_of_manifest(Session *session, const Manifest *manifest);

// resume.c. A new run writes over none of the points before it.
void session_begin_run(Session *session);
void session_find_offer(Session *session);
void session_withdraw_offer(Session *session);
void session_note_saves(Session *session); // after the cart has run
void session_keep_resume_point(Session *session);
void session_end_resume_point(Session *session); // the cart has ended by itself

// restart.c
void session_set_cart(Session *session, fc8_cart *cart); // the first one; takes it
void session_prepare_restart(Session *session, SlotCause cause);
void session_note_old_cart(Session *session); // the console holds another version than the disk
void session_reread_cart(Session *session);   // while it is starting
void session_catch_restart(Session *session); // before each tick

// live.c: polling returns true if the cart has started over.
bool live_poll(Session *session);
void live_forget(Session *session);

// earlier_saves.c: undoes the session's own writes since the slot was made.
void session_bring_back_saves_of(Session *session, const Buffer *file);

// session.c: call after anything that may have ended or revived the cart.
void session_note_phase(Session *session);
void session_note_writes(Session *session);
void session_finish_held_step(Session *session); // without the parts that it waits for

// driver.c: before anything but a step reads a state from the console, or changes it.
void session_take_back(Session *session);

#endif
