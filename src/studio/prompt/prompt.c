// The prompt from event to event, and what it may be waiting for.
#include "platform/files.h"
#include "studio/code/code.h"
#include "studio/prompt/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void greet(Prompt *prompt)
{
    Paper *paper = &prompt->paper;
    paper_clear(paper);
    paper_start_page(paper);
    paper_set_row(paper, PAPER_LINE_HEIGHT / 2);
    paper_printf(paper, INK_NAME, "fc8 %s", fc8_version());
    paper_print(paper, INK_TEXT, "\ntype help for the commands,\nor press esc for the editors\n\n");
}

Prompt *prompt_open(const PromptConfig *config)
{
    Prompt *prompt = calloc(1, sizeof *prompt);
    if (!prompt)
        return NULL;
    prompt->workspace = config->workspace;
    prompt->hand_over = config->hand_over;
    prompt->show_folder = config->show_folder;
    prompt->run.project = config->project;
    prompt->run.config = config->session;
    prompt->run.setup = config->setup;
    prompt->folder = config->session.home.root_path;
    greet(prompt);
    return prompt;
}

static void break_off(Prompt *prompt)
{
    paper_start_page(&prompt->paper);
    running_break_line(prompt);
    loading_end_download(prompt);
    prompt->has_entered_ahead = false;
    prompt->wait = WAIT_FOR_TYPING;
}

void prompt_close(Prompt *prompt)
{
    break_off(prompt);
    run_close(&prompt->run);
    free(prompt);
}

void prompt_print(Prompt *prompt, const char *text)
{
    paper_print(&prompt->paper, INK_TEXT, text);
}

void prompt_fail(Prompt *prompt, const fc8_message *why)
{
    paper_print(&prompt->paper, INK_ERROR, why->text);
}

void prompt_confirm(Prompt *prompt, const char *question, CommandAction *if_yes,
                    const char *subject)
{
    paper_printf(&prompt->paper, INK_BRIGHT, "%s (y/n)", question);
    prompt->wait = WAIT_FOR_ANSWER;
    prompt->if_yes = if_yes;
    prompt->subject = path_format("%s", subject);
}

const char *prompt_folder(const Prompt *prompt)
{
    return prompt->folder.text;
}

PromptRequest prompt_take_request(Prompt *prompt)
{
    PromptRequest request = prompt->request;
    prompt->request.kind = PROMPT_NOTHING;
    return request;
}

// A cart that is opened from elsewhere brings its folder, so that its files are at hand.
void prompt_note_new_document(Prompt *prompt)
{
    const Project *project = prompt->run.project;
    const char *path = project_path(project);
    break_off(prompt);
    run_close(&prompt->run);
    prompt->has_place = prompt->is_stepping = false;
    if (!prompt->has_asked_to_load && !project_needs_name(project))
        prompt->folder = path_folder(path);
    prompt->has_asked_to_load = false;
    if (!*path)
        greet(prompt);
    else
        paper_printf(&prompt->paper, INK_TEXT, "%s %s",
                     files_exist(path) ? "loaded" : "new cart:", path_name(path));
}

void prompt_command(Prompt *prompt, const char *line)
{
    Path typed = path_format("%s", line);
    fc8_text_from_utf8(typed.text, typed.text, strlen(typed.text));
    break_off(prompt);
    prompt_stop(prompt);
    input_line_echo(&prompt->paper, typed.text);
    commands_obey(prompt, typed.text);
}

static void enter(Prompt *prompt)
{
    char text[TEXT_FIELD_ROOM];
    snprintf(text, sizeof text, "%s", prompt->line.field.text);
    input_line_remember(&prompt->line, text);
    input_line_clear(&prompt->line);
    input_line_echo(&prompt->paper, text);
    commands_obey(prompt, !*text && prompt->is_stepping ? "." : text);
}

static bool is_escape(const Event *event)
{
    return event->kind == EVENT_KEY && event->key == PRESS_ESCAPE && !event->modifiers;
}

static void take_typing(Prompt *prompt, Gui *gui)
{
    loading_take_paste(prompt, gui);
    input_line_edit(&prompt->line, gui, prompt->workspace);
    if (gui_key(gui, PRESS_ENTER, 0) || gui_key(gui, PRESS_ENTER, WITH_SHIFT)) {
        enter(prompt);
    } else if (gui_key(gui, PRESS_TAB, 0)) {
        completion_extend(prompt);
    } else if (gui_key(gui, 'l', WITH_CTRL)) {
        paper_clear(&prompt->paper);
    } else if (gui_key(gui, 'c', WITH_CTRL)) {
        input_line_clear(&prompt->line);
    } else if (is_escape(&gui->event)) {
        break_off(prompt);
        if (prompt->has_place)
            workspace_go_to_code(prompt->workspace, prompt->place.part, prompt->place.line);
        prompt->has_place = false;
    }
}

// Other text ends the paging, and is typed.
static void take_paging(Prompt *prompt, Gui *gui)
{
    Paper *paper = &prompt->paper;
    if (gui_typed(gui, " ") || gui_key(gui, PRESS_ENTER, 0) || gui_key(gui, PRESS_PAGE_DOWN, 0))
        paper_turn_page(paper, PAPER_ROWS);
    else if (gui_key(gui, PRESS_DOWN, 0) || gui_wheel(gui, (Box){0, 0, FC8_WIDTH, FC8_HEIGHT}) < 0)
        paper_turn_page(paper, 1);
    else if (gui_key(gui, PRESS_ESCAPE, 0) || gui_typed(gui, "q") || gui->event.kind == EVENT_TEXT)
        paper_start_page(paper);
}

static void take_answer(Prompt *prompt, Gui *gui)
{
    bool is_yes = gui_typed(gui, "y") || gui_typed(gui, "Y");
    if (!is_yes && !gui_typed(gui, "n") && !gui_typed(gui, "N") && !gui_key(gui, PRESS_ESCAPE, 0))
        return;
    Path subject = prompt->subject;
    prompt->wait = WAIT_FOR_TYPING;
    if (is_yes)
        prompt->if_yes(prompt, subject.text);
    else
        paper_print(&prompt->paper, INK_TEXT, "cancelled");
}

// Even a short line may take some ticks, and the next one is being typed meanwhile.
static void take_typing_ahead(Prompt *prompt, Gui *gui)
{
    if (gui_key(gui, PRESS_ESCAPE, 0)) {
        break_off(prompt);
        input_line_clear(&prompt->line);
        paper_print(&prompt->paper, INK_FAINT, "stopped");
    } else if (!prompt->has_entered_ahead) {
        input_line_edit(&prompt->line, gui, prompt->workspace);
        prompt->has_entered_ahead = gui_key(gui, PRESS_ENTER, 0);
    }
}

static void take_event(Prompt *prompt, Gui *gui)
{
    if (paper_has_more(&prompt->paper))
        take_paging(prompt, gui);
    if (paper_has_more(&prompt->paper) || prompt->run.is_playing)
        return;
    if (prompt->wait == WAIT_FOR_TYPING) {
        take_typing(prompt, gui);
    } else if (prompt->wait == WAIT_FOR_ANSWER) {
        take_answer(prompt, gui);
    } else {
        take_typing_ahead(prompt, gui);
    }
}

static void draw_status(Canvas *canvas, int y, const char *text)
{
    y = paper_make_room(canvas, y, 1);
    paper_draw_ground(canvas, y, canvas_text_width(text) + 1);
    canvas_text(canvas, 0, y, text, INK_FAINT);
}

void prompt_show(Prompt *prompt, Gui *gui)
{
    take_event(prompt, gui);
    const Paper *paper = &prompt->paper;
    *gui->canvas = paper->canvas;
    gui->cursor = CURSOR_NONE;
    if (paper_has_more(paper))
        draw_status(gui->canvas, paper->y, "-- space for more --");
    else if (prompt->wait == WAIT_FOR_DOWNLOAD)
        draw_status(gui->canvas, paper->y,
                    path_format("fetching: %d%%", bbs_progress(prompt->download).percent).text);
    else if (prompt->wait == WAIT_FOR_TYPING && !prompt->run.is_playing)
        input_line_draw(&prompt->line, gui, paper->y);
}

static bool is_busy(const Prompt *prompt)
{
    return prompt->wait == WAIT_FOR_LINE || prompt->wait == WAIT_FOR_DOWNLOAD;
}

bool prompt_tick(Prompt *prompt, const fc8_input *input)
{
    bool was_busy = is_busy(prompt);
    if (prompt->wait == WAIT_FOR_DOWNLOAD)
        loading_tick_download(prompt);
    running_tick_line(prompt, input ? input : &(fc8_input){0});
    if (prompt->has_entered_ahead && !is_busy(prompt)) {
        prompt->has_entered_ahead = false;
        if (prompt->wait == WAIT_FOR_TYPING && !prompt->run.is_playing &&
            prompt->request.kind == PROMPT_NOTHING)
            enter(prompt);
    }
    return was_busy;
}

const int16_t *prompt_sound(const Prompt *prompt, size_t *count)
{
    *count = 0;
    return prompt->run.repl ? fc8_repl_sound(prompt->run.repl, count) : NULL;
}
