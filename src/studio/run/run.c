#include "studio/run/run.h"

#include "base/message.h"
#include "platform/files.h"
#include "storage/cart_files.h"

#include <string.h>

static Document *document_of(const Run *run)
{
    return project_document(run->project);
}

static fc8_cart *read_cart(void *user, fc8_message *why)
{
    Run *run = user;
    fc8_cart *cart = run->is_blank ? cart_file_blank(why) : project_derive(run->project, NULL, why);
    if (!cart)
        return NULL;
    memcpy(run->rom, document_rom(document_of(run)), FC8_ROM_SIZE);
    memcpy(cart->rom, run->rom, FC8_ROM_SIZE);
    return cart;
}

static void store(void *user, size_t address, const uint8_t *bytes, size_t size)
{
    Run *run = user;
    document_end_step(document_of(run));
    if (document_write_rom(document_of(run), address, bytes, size))
        memcpy(run->rom + address, bytes, size);
    document_end_step(document_of(run));
}

static void set_label(void *user, const uint8_t label[FC8_LABEL_SIZE])
{
    Document *document = document_of(user);
    document_end_step(document);
    document_replace(document, PART_LABEL, label, FC8_LABEL_SIZE);
    document_end_step(document);
}

Path run_cart_path(const Run *run, const char *folder)
{
    const char *path = project_path(run->project);
    return *path ? path_format("%s", path) : path_join(folder, "untitled.p8");
}

static void close_repl(Run *run)
{
    fc8_repl_close(run->repl);
    run->repl = NULL;
}

void run_close(Run *run)
{
    close_repl(run);
    hold_detach(&run->hold);
    session_close(run->session);
    run->session = NULL;
    run->is_playing = run->is_for_one_frame = run->has_called_stop = run->owes_edits = false;
}

// Typed lines and edits are in no replay or resume point, and the project watches the files.
static bool open_session(Run *run, const char *folder, bool is_blank, fc8_message *why)
{
    run_close(run);
    run->is_blank = is_blank;
    run->cart = (CartInMemory){run, read_cart, store, set_label};
    SessionConfig config = run->config;
    config.is_watched = config.is_tool = false;
    config.files = (RunFiles){0};
    if (*run->parameter.text || !config.parameter)
        config.parameter = run->parameter.text;
    SessionSetup setup = run->setup;
    setup.resume = false;
    setup.in_memory = &run->cart;
    if (!*project_path(run->project))
        files_make_folder(folder);
    run->session = session_open(&config, run_cart_path(run, folder).text, &setup, why);
    run->code_revision = document_of(run)->revision;
    if (run->session)
        hold_attach(&run->hold, run->session);
    return run->session != NULL;
}

bool run_start(Run *run, const char *folder, const char *parameter, fc8_message *why)
{
    run->parameter = path_format("%s", parameter);
    run->is_playing = open_session(run, folder, false, why);
    return run->is_playing;
}

void run_stop(Run *run)
{
    if (!run->session || run->repl)
        return;
    run->has_called_stop = !run->is_for_one_frame && run_can_resume(run);
    session_stop(run->session);
    hold_forget(&run->hold);
    run->is_playing = false;
    run->repl = session_open_repl(run->session);
}

static void carry_edits(Run *run)
{
    const uint8_t *rom = document_rom(document_of(run));
    session_edit_rom(run->session, run->rom, rom);
    memcpy(run->rom, rom, FC8_ROM_SIZE);
}

bool run_can_resume(const Run *run)
{
    return run->session && !run->is_blank && fc8_can_resume(session_console(run->session));
}

void run_resume(Run *run, bool for_one_frame)
{
    close_repl(run);
    carry_edits(run);
    run->is_for_one_frame = for_one_frame;
    run->is_playing = session_resume(run->session, for_one_frame);
}

void run_reload_live(Run *run)
{
    run_resume(run, false);
    session_reload_live(run->session);
    run->code_revision = document_of(run)->revision;
}

bool run_has_old_code(const Run *run)
{
    const Document *document = document_of(run);
    for (int part = PART_CODE; part < document->part_count; part++)
        if (document->parts[part].revision > run->code_revision)
            return true;
    return false;
}

void run_hold(Run *run)
{
    close_repl(run);
    run->is_playing = run->is_for_one_frame = false;
    hold_begin(&run->hold, run->has_called_stop);
}

void run_tick_hold(Run *run)
{
    if (!run->hold.is_on)
        return;
    hold_tick(&run->hold);
    run->is_playing = !run->hold.is_on;
}

void run_follow_hold(Run *run)
{
    if (run->is_playing && hold_catch(&run->hold))
        run->is_playing = false;
    run->owes_edits |= run->hold.is_on;
    if (!run->owes_edits || run->repl || session_is_lent(run->session))
        return;
    carry_edits(run);
    run->owes_edits = false;
}

bool run_prepare_line(Run *run, const char *folder, fc8_message *why)
{
    if (!run->repl) {
        if (!open_session(run, folder, true, why))
            return false;
        run_stop(run);
    }
    carry_edits(run);
    return run->repl || message_no_memory(why);
}

fc8_line_state run_tick_line(Run *run, const fc8_input *input)
{
    fc8_line_state state = session_tick_repl(run->session, run->repl, input);
    if (state == FC8_LINE_LOADED) {
        close_repl(run);
        run->is_playing = true;
        run->is_blank = false;
    }
    return state;
}
