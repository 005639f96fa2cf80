// Opens, restarts and closes a session.
#include "host/carts.h"
#include "host/files.h"
#include "host/message.h"
#include "host/report.h"
#include "host/session/parts.h"
#include "host/slot.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

uint32_t session_code_sum(const Session *session)
{
    return (uint32_t)crc32_z(0, (const uint8_t *)session->cart->code, session->cart->code_size);
}

static bool enter_first_state(Session *session, fc8_message *why)
{
    const char *path = session->options.load_state;
    const Event *recorded = script_find(&session->playback.script, EVENT_STATE);
    if (!path && !recorded)
        return true;
    Blob file = {0};
    if (path && !(file.bytes = files_read_input(path, SLOT_LIMIT, &file.size, why)))
        return false;
    fc8_message fault;
    bool is_entered =
        session_enter_state(session, path ? &file : &recorded->data, KEEP_LOADED, &fault);
    blob_free(&file);
    return is_entered || message_fail(why, "%s: %s", path ? path : "the replay", fault.text);
}

static void power_on(Session *session)
{
    session->has_time = false;
    session->phase = FC8_RUNNING;
    session->may_have_old_rom = false;
    rewind_clear(&session->rewind);
    serial_forget_drops(&session->serial);
    fc8_set_timing(session->console, session_timing(session));
    fc8_start(session->console, session->cart, session_parameter(session));
    if (session->options.profile)
        fc8_set_profiling(session->console, true);
}

bool session_begin(Session *session, bool may_load_state, fc8_message *why)
{
    store_note_restart(&session->store);
    watch_clear(&session->watch);
    folder_cache_clear(&session->drive.folders);
    shelf_clear(&session->store.replayed);
    playback_restart(&session->playback);
    playback_reach(&session->playback, 0, &session->store.replayed);
    fc8_cart *cart = drive_read_cart(&session->drive, &(fc8_cart_key){""}, why);
    if (!cart)
        return false;
    session_set_cart(session, cart);
    session_restart_recording(session, NULL);
    const Event *recorded = script_find(&session->playback.script, EVENT_CART);
    if (recorded && recorded->numbers[0] != session_code_sum(session))
        notices_alert(&session->notices, "the replay is of other code, in %s; it may go astray",
                      recorded->text);
    power_on(session);
    if (may_load_state && !enter_first_state(session, why))
        return false;
    session->trouble.text[0] = '\0';
    session_note_phase(session);
    return true;
}

void session_begin_watched(Session *session)
{
    if (session_begin(session, true, &session->trouble))
        return;
    message_make_plain(session->trouble.text);
    message_print(stderr, "%s", session->trouble.text);
}

static bool spares_cart(const Options *options, const char *cart_path, fc8_message *why)
{
    const char *const outputs[] = {options->trace,        options->wav,        options->screenshot,
                                   options->gif,          options->save_state, options->record,
                                   options->serial_output};
    for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++)
        if (outputs[i] && files_are_same(outputs[i], cart_path))
            return message_fail(why, "cannot write %s: it is the cart", outputs[i]);
    return true;
}

static bool open_script(Session *session, fc8_message *why)
{
    const Options *options = &session->options;
    if (options->replay && options->input)
        return message_fail(why, "-replay and -input cannot be used together");
    const char *path = options->replay ? options->replay : options->input;
    if (path && !playback_open(&session->playback, path, why))
        return false;
    if (options->replay && !session->playback.script.is_replay)
        return message_fail(why, "%s does not begin \"fc8 replay\"; for plain input use -input",
                            path);
    const Script *script = &session->playback.script;
    if (script->is_replay && !script_find(script, EVENT_END))
        notices_alert(&session->notices, "%s has no \"end\" line, so it may be cut short", path);
    session->store.is_replayed = script->is_replay || script_find(script, EVENT_FILE);
    return true;
}

static void connect_parts(Session *session, const char *cart_path)
{
    const Options *options = &session->options;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    session->entropy = (uint32_t)now.tv_sec ^ (uint32_t)now.tv_nsec ^ (uint32_t)getpid() << 16;
    session->watch.is_on = options->watch;
    session->recorder.is_on = options->record != NULL;
    session->store.writer = session->writer;
    session->store.recorder = &session->recorder;
    session->store.keep_first = session->setup.history ? KEEP_ROUTINE : KEEP_NOTHING;
    session->saves.store = &session->store;
    session->saves.notices = &session->notices;
    drive_open(&session->drive, options, cart_path, &session->store, &session->watch,
               &session->notices);
    // A replay is of the cart as it was where it was recorded.
    const Event *bbs_id = script_find(&session->playback.script, EVENT_BBS_ID);
    if (bbs_id || session->playback.script.is_replay)
        drive_set_bbs_id(&session->drive, path_name(cart_path), bbs_id ? bbs_id->text : "");
    session_begin_run(session);
    if (options->watch || options->replay || options->input || options->load_state)
        session->setup.resume = false;
}

// Under -watch, a cart that cannot be read yet is waited for, as long as its file is there.
static bool begin_first(Session *session, fc8_message *why)
{
    if (!session->options.watch || !files_is_file(session->drive.first.text))
        return session_begin(session, true, why);
    session->cart = carts_blank(why);
    if (!session->cart)
        return false;
    power_on(session);
    session_begin_watched(session);
    return true;
}

static bool code_holds(const fc8_cart *cart, const char *word)
{
    return memmem(cart->code, cart->code_size, word, strlen(word)) != NULL;
}

// PICO-8 always remembers the last seconds. That costs time, so a headless run does it only for a
// cart that could ask for them.
static bool open_capture(Session *session, fc8_message *why)
{
    bool rolls = session->setup.rolling_gif ||
                 (code_holds(session->cart, "extcmd") && code_holds(session->cart, "video"));
    session->capture = capture_open(&session->options, session->drive.first.text, rolls);
    return session->capture || message_fail(why, "out of memory");
}

Session *session_open(const Options *options, const char *cart_path, const SessionSetup *setup,
                      fc8_message *why)
{
    message_fail(why, "out of memory");
    Session *session = calloc(1, sizeof *session);
    if (!session)
        return NULL;
    fc8_host host = session_host(session);
    session->options = *options;
    session->setup = *setup;
    session->writer = writer_create();
    session->console = fc8_create(&host);
    if (session->writer && session->console && spares_cart(options, cart_path, why) &&
        open_script(session, why)) {
        connect_parts(session, cart_path);
        session->has_begun = begin_first(session, why) &&
                             serial_open(&session->serial, options, why) &&
                             open_capture(session, why);
    }
    if (session->has_begun) {
        session_find_offer(session);
        return session;
    }
    message_make_plain(why->text);
    session_close(session);
    return NULL;
}

static bool write_output(const char *path, Blob content)
{
    fc8_message why;
    message_fail(&why, "cannot write %s: out of memory", path);
    bool is_written = content.bytes && files_write_output(path, content.bytes, content.size, &why);
    blob_free(&content);
    if (!is_written)
        message_print(stderr, "fc8: %s", why.text);
    return is_written;
}

static bool write_outputs(Session *session)
{
    const Options *options = &session->options;
    bool is_written = true;
    if (options->save_state) {
        Blob state = {0};
        state.bytes = fc8_save_state(session->console, &state.size);
        is_written = write_output(options->save_state, state);
    }
    if (options->record) {
        writer_flush(session->writer);
        is_written &= write_output(options->record, session_recording(session));
    }
    if (options->profile)
        report_profile(stderr, session_running_path(session).text, session->console);
    return is_written;
}

bool session_close(Session *session)
{
    if (!session)
        return true;
    fc8_message why;
    bool is_written = serial_close(&session->serial);
    if (!is_written)
        message_print(stderr, "fc8: cannot write %s", session->options.serial_output);
    if (session->has_begun) {
        if (session->ticks_since_kept > 0)
            session_keep_resume_point(session);
        is_written &= write_outputs(session);
        writer_flush(session->writer);
        session_note_writes(session);
        if (session->options.mode == MODE_HEADLESS)
            is_written &= !writer_has_lost(session->writer) && !session->store.has_lost_save;
    }
    if (session->capture && !capture_close(session->capture, &why)) {
        message_print(stderr, "fc8: %s", why.text);
        is_written = false;
    }
    writer_destroy(session->writer);
    if (session->console)
        fc8_destroy(session->console);
    fc8_cart_free(session->cart);
    script_free(&session->playback.script);
    recorder_free(&session->recorder);
    store_close(&session->store);
    session_withdraw_offer(session);
    blob_free(&session->undo_state);
    quota_free(&session->saves.quota);
    drive_close(&session->drive);
    watch_clear(&session->watch);
    rewind_clear(&session->rewind);
    free(session);
    return is_written;
}
