// The commands that the prompt shares with the command line and with tool carts.
#include "base/message.h"
#include "commands/export/export.h"
#include "commands/import.h"
#include "commands/info/info.h"
#include "platform/files.h"
#include "studio/prompt/parts.h"

#include <string.h>

typedef struct {
    Prompt *prompt;
    Command command;
    Path cart_path;
    uint8_t draw_state[DRAW_STATE_SIZE];
    Buffer output;
    fc8_message why;
} Call;

// A Terminal takes no context. A command runs to its end on the studio's one thread.
static Call *current;

static void report(const char *line)
{
    paper_print(&current->prompt->paper, INK_FAINT, line);
}

static void keep_output(const void *bytes, size_t size)
{
    buffer_append(&current->output, bytes, size);
}

static void flush_nothing(void)
{
}

// PICO-8 puts the display palette back when a cart stops, unless the cart has asked it not to.
static const uint8_t *kept_draw_state(Call *call)
{
    enum { KEEP_ON_END = 0x5f2e - DRAW_STATE_ADDRESS, KEEP_PALETTE = 1 };
    const Session *session = call->prompt->run.session;
    if (session)
        fc8_read_ram(session_console(session), DRAW_STATE_ADDRESS, call->draw_state,
                     DRAW_STATE_SIZE);
    return call->draw_state[KEEP_ON_END] & KEEP_PALETTE ? call->draw_state : NULL;
}

static void begin(Call *call, Prompt *prompt)
{
    static const Terminal terminal = {report, keep_output, flush_nothing};
    *call = (Call){.prompt = prompt, .cart_path = run_cart_path(&prompt->run, prompt->folder.text)};
    call->command = (Command){.cart_path = call->cart_path.text,
                              .folder = prompt->folder.text,
                              .root = prompt_home(prompt)->root_path.text,
                              .home = prompt_home(prompt),
                              .terminal = &terminal,
                              .hand_over = prompt->hand_over,
                              .draw_state = kept_draw_state(call)};
    current = call;
}

static bool derive(Call *call)
{
    call->command.cart = project_derive(call->prompt->run.project, NULL, &call->why);
    return call->command.cart != NULL;
}

// What a command writes for another program goes to the clipboard.
static void end(Call *call, bool is_done)
{
    Prompt *prompt = call->prompt;
    if (!is_done) {
        prompt_fail(prompt, &call->why);
    } else if (call->output.size > 0) {
        workspace_copy(prompt->workspace, (const char *)call->output.bytes, call->output.size - 1);
        paper_print(&prompt->paper, INK_TEXT, "copied to the clipboard");
    }
    fc8_cart_free(call->command.cart);
    buffer_free(&call->output);
    current = NULL;
}

// `path` is "" for the cart's own file.
static void save_to(Prompt *prompt, const char *path)
{
    Project *project = prompt->run.project;
    Call call;
    begin(&call, prompt);
    files_make_folder(prompt->folder.text);
    bool is_saved = project_save(project, *path ? path : NULL, call.command.terminal, &call.why);
    if (is_saved)
        paper_printf(&prompt->paper, INK_TEXT, "saved %s",
                     path_name(*path ? path : project_path(project)));
    if (is_saved && prompt->hand_over)
        prompt->hand_over(*path ? path : project_path(project));
    end(&call, is_saved);
}

static void save_as(Prompt *prompt, const char *path)
{
    if (project_would_replace(prompt->run.project, path))
        prompt_confirm(prompt, path_format("replace %s?", path_name(path)).text, save_to, path);
    else
        save_to(prompt, path);
}

void command_save(Prompt *prompt, const char *argument)
{
    const Project *project = prompt->run.project;
    if (!*argument) {
        save_to(prompt, project_needs_name(project)
                            ? project_unused_name(project, prompt->folder.text).text
                            : "");
        return;
    }
    Call call;
    Arguments arguments;
    Path saved;
    begin(&call, prompt);
    bool is_done = arguments_parse(&arguments, &call.command, VERB_SAVE, argument, &call.why);
    if (is_done && arguments.target != TARGET_CART)
        is_done = derive(&call) && save_run(&call.command, argument, &saved, &call.why);
    end(&call, is_done);
    if (is_done && arguments.target == TARGET_CART)
        save_as(prompt, folders_respell(arguments.path.text).text);
}

void command_export(Prompt *prompt, const char *argument)
{
    const Workspace *workspace = prompt->workspace;
    bool is_music = workspace->editor == EDITOR_MUSIC;
    Call call;
    begin(&call, prompt);
    call.command.sound = &(ChosenSound){is_music, is_music ? workspace->pattern : workspace->sfx};
    files_make_folder(prompt->folder.text);
    bool is_done = derive(&call) && export_run(&call.command, argument, &call.why);
    if (is_done && call.output.size == 0)
        paper_printf(&prompt->paper, INK_TEXT, "exported %s", argument);
    end(&call, is_done);
}

static bool edit_document(Call *call)
{
    Document *document = call->prompt->workspace->document;
    const fc8_cart *cart = call->command.cart;
    document_end_step(document);
    document->editor = EDITOR_SPRITES;
    bool is_edited =
        document_write_rom(document, 0, cart->rom, FC8_ROM_SIZE) &&
        (!cart->has_label || document_replace(document, PART_LABEL, cart->label, FC8_LABEL_SIZE));
    document_end_step(document);
    return is_edited || message_no_memory(&call->why);
}

void command_import(Prompt *prompt, const char *argument)
{
    Call call;
    begin(&call, prompt);
    bool is_done =
        derive(&call) && import_run(&call.command, argument, &call.why) && edit_document(&call);
    if (is_done)
        paper_printf(&prompt->paper, INK_TEXT, "imported %s", argument);
    end(&call, is_done);
}

void command_info(Prompt *prompt, const char *argument)
{
    (void)argument;
    const Project *project = prompt->run.project;
    const char *path = project_path(project);
    paper_printf(&prompt->paper, INK_NAME, "%s%s",
                 *path ? folders_show(prompt, path).text : "untitled",
                 project_has_unsaved(project) ? " (unsaved)" : "");
    Call call;
    begin(&call, prompt);
    bool is_done = derive(&call) && info_run(&call.command, INFO_SUMMARY, &call.why);
    if (call.output.bytes)
        paper_print(&prompt->paper, INK_TEXT, (const char *)call.output.bytes);
    buffer_free(&call.output);
    end(&call, is_done);
}

void command_backup(Prompt *prompt, const char *argument)
{
    (void)argument;
    Path copy;
    fc8_message why;
    if (project_back_up(prompt->run.project, &copy, &why))
        paper_printf(&prompt->paper, INK_TEXT, "kept as %s\nsee: folder backups",
                     path_name(copy.text));
    else
        prompt_fail(prompt, &why);
}
