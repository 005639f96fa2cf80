// One cart being played: its console, and all that the console reads and writes outside itself.
//
//     Session *session = session_open(config, path, &setup, &why);
//     while (playing) { // sixty times a second
//         session_poll(session);
//         if (!paused)
//             session_tick(session, &input);
//         while (session_take_notice(session, &notice))
//             show(notice.text);
//     }
//     session_close(session);
//
// A cart's error is reported on the config's terminal.
#ifndef FC8_SESSION_SESSION_H
#define FC8_SESSION_SESSION_H

#include "base/buffer.h"
#include "bbs/bbs.h"
#include "fc8/fc8.h"
#include "fc8/repl.h"
#include "session/config.h"
#include "storage/drive/cart_in_memory.h"
#include "storage/manifest.h"
#include "storage/slots/slot.h"

typedef struct Session Session;

// What a front end offers. Any callback may be NULL. Text is UTF-8, and a title is plain.
typedef struct {
    bool rewind;         // keep snapshots for session_rewind()
    bool slots;          // keep a state from before each load and reset, for session_undo()
    bool resume;         // with slots: keep a resume point, and offer the last run's
    bool history;        // keep the save that the run began with among the earlier saves
    bool rolling_gif;    // always remember the last seconds, not only after extcmd("rec")
    bool asks_for_parts; // it shows session_missing_part(); otherwise such a load() just fails
    Bbs *bbs;            // or NULL. An unattended session opens its own if the config says so.
    const struct ToolCommands *commands; // for a tool cart: see session/tool/calls.h
    const CartInMemory *in_memory;       // or NULL. With one, the cart can be resumed after stop().
    void *user;
    void (*set_clipboard)(void *user, const char *text);
    void (*set_title)(void *user, const char *title);
    fc8_pins_callback *exchange_pins; // or NULL
} SessionSetup;

// The config is copied. Returns NULL and the reason if the cart or a file of the run is unreadable.
Session *session_open(const SessionConfig *config, const char *cart_path, const SessionSetup *setup,
                      fc8_message *why);

// Waits for all writes. False if a file of the run could not be written or, in an unattended one,
// a save or a log.
bool session_close(Session *session);

// For the picture, sound, status, failure and menu labels. Change it only through the session.
const fc8_console *session_console(const Session *session);

// The first cart, and its path as it was given.
const fc8_cart *session_cart(const Session *session);
const char *session_cart_path(const Session *session);

// Once a frame, paused or not. Returns true when a watched cart has started over.
bool session_poll(Session *session);

// Reads the running cart again, and goes on with it as soon as no changed function is running.
// Where that cannot be, it says why and starts over, and this or session_poll() returns true.
bool session_reload_live(Session *session);

// Why the watched cart cannot be read until its next save, or NULL.
const char *session_trouble(const Session *session);

// As fc8_tick(). While a replay or an input file lasts, `input` is ignored. With NULL,
// what that file left in force stays so.
unsigned session_tick(Session *session, const fc8_input *input);
bool session_is_replaying(const Session *session);

// A debugger has stopped the cart or is searching its past, so there is no sound to play.
bool session_is_lent(const Session *session);

// A load() of a cart that is not here. The console stands still, and session_tick() does nothing,
// until the part has arrived or is skipped. Online, one from the BBS is fetched without asking.
typedef struct {
    bool can_fetch; // it is on the BBS, and there is a client that can go online
    bool is_fetching;
    int percent;
    fc8_message need;   // "the game needs ...: put it in ..."
    fc8_message status; // what the fetch is doing or why it failed, or ""
} MissingPart;

// NULL for none. session_poll() keeps it up to date, and sees the file if the player brings it.
const MissingPart *session_missing_part(const Session *session);

// Once the player has agreed and the client is online, or to try again.
void session_fetch_part(Session *session);
void session_cancel_fetch(Session *session); // the part stays missing

// The load() fails, as it would in PICO-8, and the cart goes on. That part is not asked for again
// until a reset. Whatever else acts on the cart, such as a menu choice, skips the part first.
void session_skip_part(Session *session);

// For the CPU meter.
void session_set_profiling(Session *session, bool on);

// The player has opened a menu, or left the window: saves go to disk now.
void session_pause(Session *session);

// As fc8_menu_choose(), fc8_reset() and fc8_go_back(), and recorded. A reset reads the running cart
// from the disk again.
bool session_menu_choose(Session *session, int item, unsigned buttons);
void session_reset(Session *session);
void session_go_back(Session *session);

// As in fc8/repl.h. A replay cannot hold what a line or an edit does, and rewinding ends at an
// edit.
void session_stop(Session *session);
bool session_resume(Session *session, bool for_one_frame);
void session_edit_rom(Session *session, const uint8_t *before, const uint8_t *after); // the first's
fc8_repl *session_open_repl(Session *session);
fc8_line_state session_tick_repl(Session *session, fc8_repl *repl, const fc8_input *input);

// A cheat, which is not recorded. In netplay it does nothing, as the other peers would not see it.
void session_poke(Session *session, uint16_t address, uint8_t value);

// Offers a dropped file that is no cart on serial channel 0x800, or a PNG on 0x802.
void session_drop_file(Session *session, const char *path);

// Takes the oldest of the plain sentences for the player, such as "saved state 2".
bool session_take_notice(Session *session, fc8_message *notice);

typedef struct {
    int slot;
    SlotCause cause;
} KeptSlot;

// These read the disk, so call them when a menu changes and not every frame. The list has the slots
// that are not empty, in the order to show them in.
int session_list_slots(Session *session, KeptSlot kept[MOST_KEPT_SLOTS]);
bool session_preview_slot(Session *session, int slot, SlotPreview *preview);

// Both leave a notice, whether they succeed or not. Only the player's slots can be saved to.
bool session_save_slot(Session *session, int slot);
bool session_load_slot(Session *session, int slot);

// The last save of a slot, and the last load, reset or bringing back of a save.
typedef enum { UNDO_SAVE, UNDO_JUMP, UNDO_KINDS } UndoKind;

typedef struct {
    bool is_possible;
    bool is_redo; // it has been undone, and the same call undoes that
    SlotCause cause;
} Undo;

Undo session_undo_of(const Session *session, UndoKind kind);
bool session_undo(Session *session, UndoKind kind);

// The last run's resume point is on offer while the cart, its includes and its saves are as they
// were then. A run that is watched, or begins from a file, has none. Both read the disk.
bool session_has_offer(Session *session);
bool session_take_offer(Session *session);

typedef struct {
    FileArea area;
    const char *name;
    SaveCopy copy;
} EarlierSave;

// The copies of each file that the cart saves to, the latest first.
typedef struct {
    EarlierSave *saves;
    int count;
    Manifest files; // holds the names
} EarlierSaves;

// Waits for all writes.
EarlierSaves session_list_earlier_saves(Session *session);
void session_free_earlier_saves(EarlierSaves *list);
Path session_earlier_save_path(const Session *session, const EarlierSave *save);

// Makes it the save, keeps the present one as an earlier save, and starts the first cart over.
bool session_bring_back(Session *session, const EarlierSave *save);

// fc8_load_state(), for a front end that keeps states itself. It may call this every frame, to
// rewind or to run ahead. A snapshot is for run-ahead alone.
bool session_restore(Session *session, const uint8_t *bytes, size_t size, bool is_run_ahead,
                     fc8_message *why);
void session_restore_snapshot(Session *session, const void *snapshot, size_t size);

// Run-ahead's second instance only shows what the first is about to do. It takes the first's source
// of seeds, and from then on keeps cartdata in memory.
uint32_t session_entropy(const Session *session);
void session_become_second_instance(Session *session, uint32_t entropy);

// Netplay: see docs/libretro.md. Call the first whenever the front end shows that it is going on,
// which must be in nearly every frame, and the second if it shows that it is over.
void session_keep_netplay(Session *session);
void session_end_netplay(Session *session);
bool session_is_in_netplay(const Session *session);

// In netplay the cart sees a shared home in place of the disk and the clock. A guest stays in it
// afterwards, and saves nothing, until a reset or a state of its own.
bool session_is_shared(const Session *session);
bool session_is_guest(const Session *session);
Buffer session_save_shared(const Session *session); // no bytes if there is no memory

// session_restore() for a session that is shared, or a state that has such a home with it.
bool session_restore_shared(Session *session, Buffer state, Buffer home, bool is_from_netplay,
                            fc8_message *why);

// The front end's own reset in netplay, which need not reach all peers in the same frame.
void session_restart_netplay(Session *session);

// In place of session_tick() while the rewind key is held. False once there is no more past.
bool session_rewind(Session *session);

// Captures go to the desktop folder, and leave a notice.
void session_screenshot(Session *session);
void session_mark_gif(Session *session);
void session_save_gif(Session *session);
void session_toggle_wav(Session *session); // starts recording, or saves what was recorded

#endif
