// Running the cart and typed lines, and telling why they stopped.
#include "fc8/inspect.h"
#include "studio/prompt/parts.h"

#include <string.h>

static const fc8_console *console_of(const Prompt *prompt)
{
    return session_console(prompt->run.session);
}

static Path describe_place(const Prompt *prompt, const fc8_place *place)
{
    const char *other_cart = fc8_get_status(console_of(prompt)).cart->text;
    if (*place->file)
        return path_format("%s line %d", place->file, place->line);
    if (*other_cart)
        return path_format("%s line %d tab %d", other_cart, place->tab_line, place->tab);
    fc8_place own = running_code_place_in_tab(session_cart(prompt->run.session),
                                              prompt->workspace->document, *place);
    return path_format("line %d tab %d", own.tab_line, own.tab);
}

// Another cart's lines are not in the editor, and this one's may have moved since it began.
static void keep_place(Prompt *prompt, const fc8_place *place)
{
    const Document *document = prompt->workspace->document;
    int part = 0, line = running_code_to_document(session_cart(prompt->run.session), document,
                                                  (FileLine){place->file, place->line}, &part);
    prompt->has_place =
        !*fc8_get_status(console_of(prompt)).cart->text &&
        document_locate(document, place->file,
                        line < 0 ? place->line : document->parts[part].lines_before + line + 1,
                        &prompt->place);
}

static void report_error(Prompt *prompt, const fc8_error *error)
{
    enum { MOST_CALLS = 6, LONGEST_SOURCE = 96 };
    Paper *paper = &prompt->paper;
    paper_printf(paper, INK_ERROR, "%s error %s", error->is_syntax_error ? "syntax" : "runtime",
                 error->call_count > 0 ? describe_place(prompt, &error->calls[0]).text : "");
    const char *source = error->source_line.text + strspn(error->source_line.text, " \t");
    if (*source)
        paper_printf(paper, INK_BRIGHT, "%.*s", LONGEST_SOURCE, source);
    paper_print(paper, INK_TEXT, error->message.text);
    for (int i = 0; i < error->call_count && i < MOST_CALLS; i++) {
        const fc8_place *call = &error->calls[i];
        if (i > 0 || *call->function)
            paper_printf(paper, INK_FAINT, "%s%s%s%s", *call->function ? "in " : "at ",
                         call->function, *call->function ? ", " : "",
                         describe_place(prompt, call).text);
    }
    if (error->call_count > 0)
        keep_place(prompt, &error->calls[0]);
}

static void report_failure(Prompt *prompt, const fc8_error *error)
{
    Workspace *workspace = prompt->workspace;
    report_error(prompt, error);
    if (error->is_syntax_error)
        return;
    paper_print(&prompt->paper, INK_FAINT, "type debug to step back");
    if (prompt->has_place)
        workspace->error =
            (RuntimeError){prompt->place.part, prompt->place.line,
                           workspace->document->parts[prompt->place.part].revision, error->message};
}

static void report_stop(Prompt *prompt)
{
    const char *message = fc8_stop_message(console_of(prompt));
    fc8_call call;
    if (*message)
        paper_print(&prompt->paper, INK_BRIGHT, message);
    if (fc8_calls(console_of(prompt), 0, &call, 1) == 0)
        return;
    paper_printf(&prompt->paper, INK_FAINT, "stopped at %s",
                 describe_place(prompt, &call.place).text);
    keep_place(prompt, &call.place);
}

static void take_picture(Prompt *prompt)
{
    paper_set_row(&prompt->paper, fc8_repl_picture(prompt->run.repl, prompt->paper.canvas.pixels));
}

static void print_notices(Prompt *prompt)
{
    fc8_message notice;
    while (session_take_notice(prompt->run.session, &notice))
        paper_print(&prompt->paper, INK_FAINT, notice.text);
}

Session *prompt_running(const Prompt *prompt)
{
    return prompt->run.is_playing ? prompt->run.session : NULL;
}

Run *prompt_run(Prompt *prompt)
{
    return &prompt->run;
}

void prompt_stop(Prompt *prompt)
{
    if (!prompt->run.is_playing)
        return;
    fc8_phase phase = fc8_get_status(console_of(prompt)).phase;
    run_stop(&prompt->run);
    paper_start_page(&prompt->paper);
    if (prompt->run.repl)
        take_picture(prompt);
    if (prompt->is_stepping) // out of the frame's way
        paper_set_row(&prompt->paper, FC8_HEIGHT - PAPER_LINE_HEIGHT);
    print_notices(prompt);
    if (fc8_failure(console_of(prompt)))
        report_failure(prompt, fc8_failure(console_of(prompt)));
    else if (phase == FC8_ENDED)
        report_stop(prompt);
    else if (phase == FC8_SHUT_DOWN)
        paper_print(&prompt->paper, INK_FAINT, "the cart has quit");
}

void command_run(Prompt *prompt, const char *argument)
{
    fc8_message why;
    prompt->has_place = prompt->is_stepping = false;
    prompt->workspace->error.line = 0;
    if (run_start(&prompt->run, prompt->folder.text, argument, &why))
        return;
    prompt_fail(prompt, &why);
    int line = 0;
    const Document *document = prompt->workspace->document;
    fc8_cart_free(document_derive(document, &line, &why));
    prompt->has_place = line > 0 && document_locate(document, NULL, line, &prompt->place);
}

void command_debug(Prompt *prompt, const char *argument)
{
    Run *run = &prompt->run;
    if (!run->hold.is_on && (!run->repl || run->is_blank))
        command_run(prompt, "");
    if (!run->session)
        return;
    if (!run->hold.debugger) {
        paper_print(&prompt->paper, INK_ERROR, "there is no memory for the debugger");
        return;
    }
    prompt->has_place = prompt->is_stepping = false;
    prompt->request.kind = PROMPT_DEBUG;
    if (!run->hold.is_on)
        run_hold(run);
    run->hold.sought = path_format("%s", argument);
}

// The cart returns to the present, and ends its frame.
static void end_hold(Prompt *prompt)
{
    prompt->run.is_playing = true;
    prompt_stop(prompt);
}

static bool resume(Prompt *prompt, bool for_one_frame)
{
    prompt->is_stepping = false;
    if (!run_can_resume(&prompt->run)) {
        paper_print(&prompt->paper, INK_ERROR, "no cart is stopped: type run");
        return false;
    }
    prompt->has_place = false;
    prompt->is_stepping = for_one_frame;
    run_resume(&prompt->run, for_one_frame);
    return true;
}

void command_resume(Prompt *prompt, const char *argument)
{
    (void)argument;
    if (prompt->run.hold.is_on)
        hold_move(&prompt->run.hold, MOVE_CONTINUE);
    else if (resume(prompt, false) && run_has_old_code(&prompt->run))
        workspace_notify(prompt->workspace, "this is the code as it was: live brings the edits in");
}

void command_step(Prompt *prompt, const char *argument)
{
    (void)argument;
    prompt->is_stepping = true;
    if (prompt->run.hold.is_on)
        end_hold(prompt);
    else
        resume(prompt, true);
}

void command_live(Prompt *prompt, const char *argument)
{
    if (prompt->run.hold.is_on)
        end_hold(prompt);
    if (!run_can_resume(&prompt->run)) {
        command_run(prompt, argument);
        return;
    }
    prompt->has_place = prompt->is_stepping = false;
    run_reload_live(&prompt->run);
}

static bool compiles(Prompt *prompt, const char *line)
{
    Paper *paper = &prompt->paper;
    paper->y = paper_make_room(&paper->canvas, paper->y, 1);
    return fc8_repl_enter(prompt->run.repl, line, strlen(line), paper->canvas.pixels, paper->y) ==
           FC8_LINE_RUNNING;
}

// An expression alone is no statement, so it is printed.
void running_enter_line(Prompt *prompt, const char *line)
{
    fc8_message why;
    if (!run_prepare_line(&prompt->run, prompt->folder.text, &why)) {
        prompt_fail(prompt, &why);
        return;
    }
    if (!compiles(prompt, line)) {
        fc8_error error = *fc8_repl_failure(prompt->run.repl);
        Buffer shown = {0};
        bool is_expression = buffer_append_format(&shown, "print((%s\n))", line) &&
                             compiles(prompt, (const char *)shown.bytes);
        buffer_free(&shown);
        if (!is_expression) {
            report_error(prompt, &error);
            return;
        }
    }
    prompt->wait = WAIT_FOR_LINE;
    running_tick_line(prompt, &(fc8_input){0});
}

// What a line has played goes on after its end.
void running_tick_line(Prompt *prompt, const fc8_input *input)
{
    if (!prompt->run.repl)
        return;
    fc8_line_state state = run_tick_line(&prompt->run, input);
    if (prompt->wait != WAIT_FOR_LINE)
        return;
    if (state != FC8_LINE_LOADED)
        take_picture(prompt);
    if (state == FC8_LINE_RUNNING)
        return;
    prompt->wait = WAIT_FOR_TYPING;
    print_notices(prompt);
    if (state == FC8_LINE_FAILED)
        report_error(prompt, fc8_repl_failure(prompt->run.repl));
    else if (state == FC8_LINE_WANTS_RUN)
        command_run(prompt, "");
}

void running_break_line(Prompt *prompt)
{
    if (!prompt->run.repl)
        return;
    fc8_repl_break(prompt->run.repl);
    if (prompt->wait == WAIT_FOR_LINE)
        take_picture(prompt);
}
