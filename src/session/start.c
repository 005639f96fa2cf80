// Opens, restarts and closes a session.
#include "base/message.h"
#include "platform/files.h"
#include "platform/process.h"
#include "session/diagnostics.h"
#include "session/parts.h"
#include "session/profile/profiler.h"
#include "session/tool/tool.h"
#include "storage/cart_files.h"
#include "storage/slots/slot.h"

#include <stdlib.h>
#include <string.h>

uint32_t session_code_sum(const fc8_cart *cart)
{
    return (uint32_t)crc32_z(0, (const uint8_t *)cart->code, cart->code_size);
}

static bool enter_first_state(Session *session, fc8_message *why)
{
    const char *path = session->config.files.load_state;
    const ScriptEvent *recorded = script_find(&session->playback.script, SCRIPT_STATE);
    if (!path && !recorded)
        return true;
    Buffer file = path ? files_read_input(path, SLOT_LIMIT, why) : (Buffer){0};
    if (path && !file.bytes)
        return false;
    fc8_message fault;
    bool is_entered =
        session_enter_state(session, path ? &file : &recorded->data, KEEP_LOADED, &fault);
    buffer_free(&file);
    return is_entered || message_fail(why, "%s: %s", path ? path : "the replay", fault.text);
}

static void power_on(Session *session)
{
    missing_forget(session);
    live_forget(session);
    session->has_time = false;
    session->phase = FC8_RUNNING;
    session->may_have_old_rom = false;
    rewind_clear(&session->rewind);
    serial_forget_drops(&session->serial);
    fc8_set_timing(session->console, session_timing(session));
    fc8_start(session->console, session->cart, session_parameter(session));
}

bool session_begin(Session *session, bool may_load_state, fc8_message *why)
{
    session_take_back(session);
    session->is_amid_script = false;
    tracker_note_restart(&session->tracker);
    tool_restart(session->tool);
    watch_clear(&session->watch);
    folder_cache_clear(&session->drive.folder_cache);
    memory_files_clear(&session->tracker.replayed);
    playback_restart(&session->playback);
    playback_reach(&session->playback, 0, &session->tracker.replayed);
    fc8_cart *cart = drive_read_cart(&session->drive, &(fc8_cart_key){""}, why);
    if (!cart || !diagnostics_check_limits(&session->config, &session->notices,
                                           session->drive.first.text, cart, why)) {
        fc8_cart_free(cart);
        return false;
    }
    session_set_cart(session, cart);
    session_restart_recording(session, NULL);
    const ScriptEvent *recorded = script_find(&session->playback.script, SCRIPT_CART);
    if (recorded && recorded->numbers[0] != session_code_sum(session->cart))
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
    terminal_report(session->config.terminal, "%s", session->trouble.text);
}

static bool spares_cart(const SessionConfig *config, const char *cart_path, fc8_message *why)
{
    const RunFiles *files = &config->files;
    const char *const outputs[] = {files->gif,    files->save_state, files->record,
                                   files->stacks, files->coverage,   config->serial_output};
    return cart_file_is_spared(cart_path, outputs, sizeof outputs / sizeof *outputs, why);
}

static bool open_script(Session *session, fc8_message *why)
{
    const SessionConfig *config = &session->config;
    if (config->files.replay && config->files.input)
        return message_fail(why, "-replay and -input cannot be used together");
    const char *path = config->files.replay ? config->files.replay : config->files.input;
    if (path && !playback_open(&session->playback, path, why))
        return false;
    if (config->files.replay && !session->playback.script.is_replay)
        return message_fail(why, "%s does not begin \"fc8 replay\"; for plain input use -input",
                            path);
    const Script *script = &session->playback.script;
    if (script->is_replay && !script_find(script, SCRIPT_END))
        notices_alert(&session->notices, "%s has no \"end\" line, so it may be cut short", path);
    session->tracker.is_replayed = script->is_replay || script_find(script, SCRIPT_FILE);
    return true;
}

static void connect_parts(Session *session, const char *cart_path)
{
    const SessionConfig *config = &session->config;
    session->entropy = process_entropy();
    session->watch.is_on = config->is_watched;
    if (config->files.record)
        recorder_turn_on(&session->recorder);
    session->tracker.writer = session->writer;
    session->tracker.journal = &session->recorder.journal;
    session->tracker.keep_first = session->setup.history ? KEEP_ROUTINE : KEEP_NOTHING;
    session->saves.tracker = &session->tracker;
    session->saves.notices = &session->notices;
    DriveConfig drive = {&config->home, config->is_writable, config->is_unattended,
                         session->tool != NULL, session->setup.in_memory};
    drive_open(&session->drive, drive, cart_path, &session->tracker, &session->watch,
               &session->notices);
    // A replay is of the cart as it was where it was recorded.
    const ScriptEvent *bbs_id = script_find(&session->playback.script, SCRIPT_BBS_ID);
    if (bbs_id || session->playback.script.is_replay)
        drive_set_bbs_id(&session->drive, path_name(cart_path), bbs_id ? bbs_id->text : "");
    session_begin_run(session);
    if (config->is_watched || config->files.replay || config->files.input ||
        config->files.load_state)
        session->setup.resume = false;
}

// A watched cart that cannot be read yet is waited for, as long as its file is there.
static bool begin_first(Session *session, fc8_message *why)
{
    if (!session->config.is_watched || !files_is_file(session->drive.first.text))
        return session_begin(session, true, why);
    session->cart = cart_file_blank(why);
    if (!session->cart)
        return false;
    power_on(session);
    session_begin_watched(session);
    return true;
}

static bool code_holds(const fc8_cart *cart, const char *word)
{
    const char *end = cart->code + cart->code_size;
    const char *part = cart->code;
    while (part < end && !strstr(part, word))
        part += strlen(part) + 1;
    return part < end;
}

// PICO-8 always remembers the last seconds. That costs time, so a headless run does it only for a
// cart that could ask for them.
static bool open_capture(Session *session, fc8_message *why)
{
    bool rolls = session->setup.rolling_gif ||
                 (code_holds(session->cart, "extcmd") && code_holds(session->cart, "video"));
    session->capture = capture_open(&session->config, session->drive.first.text, rolls);
    return session->capture || message_no_memory(why);
}

static Path running_path(void *session)
{
    return session_running_path(session);
}

static bool open_profiler(Session *session, fc8_message *why)
{
    const SessionConfig *config = &session->config;
    ProfilerConfig wanted = {config->is_profiled || config->files.stacks, session, running_path};
    if (!wanted.counts_cycles && !config->files.coverage)
        return true;
    session->profiler = profiler_open(session->console, wanted);
    return session->profiler || message_no_memory(why);
}

// A replay writes no file, so its cart is no tool.
static bool create_console(Session *session, fc8_message *why)
{
    fc8_host host = session_host(session);
    bool is_tool =
        session->config.is_tool && session->setup.commands && !session->tracker.is_replayed;
    if (is_tool && !(session->tool = tool_open(session, &host)))
        return message_no_memory(why);
    session->console = fc8_create(&host);
    if (!session->console)
        return message_no_memory(why);
    if (session->setup.exchange_pins)
        fc8_connect_pins(session->console, session_exchange_pins, session);
    fc8_keep_stopped_carts(session->console, session->setup.in_memory != NULL);
    fc8_connect_prompt(session->console, is_tool ? tool_answer : NULL, session->tool);
    return true;
}

Session *session_open(const SessionConfig *config, const char *cart_path, const SessionSetup *setup,
                      fc8_message *why)
{
    message_no_memory(why);
    Session *session = calloc(1, sizeof *session);
    if (!session)
        return NULL;
    session->config = *config;
    // What a cart in a zip stores goes to the overlay.
    session->config.is_writable &= !files_is_in_zip(cart_path);
    session->setup = *setup;
    session->notices.terminal = config->terminal;
    session->writer = writer_create();
    if (session->writer && spares_cart(config, cart_path, why) && open_script(session, why) &&
        create_console(session, why)) {
        connect_parts(session, cart_path);
        session->has_begun = begin_first(session, why) &&
                             serial_open(&session->serial, config, why) &&
                             open_capture(session, why) && open_profiler(session, why);
    }
    if (session->has_begun) {
        session_find_offer(session);
        return session;
    }
    message_make_plain(why->text);
    session_close(session);
    return NULL;
}

static bool write_output(const Session *session, const char *path, Buffer content)
{
    fc8_message why;
    message_fail(&why, "cannot write %s: out of memory", path);
    bool is_written = content.bytes && files_write_output(path, content.bytes, content.size, &why);
    buffer_free(&content);
    if (!is_written)
        terminal_report(session->config.terminal, "fc8: %s", why.text);
    return is_written;
}

static bool write_outputs(Session *session)
{
    const SessionConfig *config = &session->config;
    bool is_written = true;
    if (config->files.save_state) {
        Buffer state = {0};
        state.bytes = fc8_save_state(session->console, &state.size);
        is_written = write_output(session, config->files.save_state, state);
    }
    if (config->files.record) {
        writer_flush(session->writer);
        is_written &= write_output(session, config->files.record, session_recording(session));
    }
    if (config->files.stacks)
        is_written &=
            write_output(session, config->files.stacks, profiler_stacks(session->profiler));
    if (config->files.coverage)
        is_written &=
            write_output(session, config->files.coverage, profiler_coverage(session->profiler));
    if (config->is_profiled)
        profiler_report(session->profiler, config->terminal);
    return is_written;
}

bool session_close(Session *session)
{
    if (!session)
        return true;
    fc8_message why;
    bool is_written = serial_close(&session->serial);
    if (!is_written)
        terminal_report(session->config.terminal, "fc8: cannot write %s",
                        session->config.serial_output);
    missing_close(session);
    netplay_turn_off(session);
    if (session->has_begun) {
        if (session->ticks_since_kept > 0)
            session_keep_resume_point(session);
        is_written &= write_outputs(session);
        writer_flush(session->writer);
        session_note_writes(session);
        if (session->config.is_unattended)
            is_written &= !writer_has_lost(session->writer) && !session->tracker.has_lost_save;
    }
    if (session->capture && !capture_close(session->capture, &why)) {
        terminal_report(session->config.terminal, "fc8: %s", why.text);
        is_written = false;
    }
    writer_destroy(session->writer);
    if (session->console)
        fc8_destroy(session->console);
    profiler_close(session->profiler);
    tool_close(session->tool);
    fc8_cart_free(session->cart);
    script_free(&session->playback.script);
    recorder_free(&session->recorder);
    tracker_close(&session->tracker);
    session_withdraw_offer(session);
    buffer_free(&session->undo_state);
    memory_files_clear(&session->unsaved_cartdata);
    quota_free(&session->saves.quota);
    drive_close(&session->drive);
    watch_clear(&session->watch);
    live_forget(session);
    rewind_clear(&session->rewind);
    free(session);
    return is_written;
}
