// The studio's side of its link to the shell.
#include "platform/clock.h"
#include "platform/files.h"
#include "studio/audition/audition.h"
#include "studio/studio_parts.h"

#include <stdlib.h>

const char *studio_cart_name(const Studio *studio)
{
    const char *path = project_path(studio->project);
    return *path ? path_name(path) : "untitled";
}

StudioSummary studio_summary(const Studio *studio)
{
    return (StudioSummary){project_path(studio->project), project_has_unsaved(studio->project)};
}

static void close_studio(Studio *studio)
{
    desk_close_editors(&studio->desk);
    debugging_close(studio->debugging);
    if (studio->prompt)
        prompt_close(studio->prompt);
    if (studio->project)
        project_free(studio->project);
    if (studio->screenshots)
        capture_queue_close(studio->screenshots, studio->host.session->terminal);
    buffer_free(&studio->workspace.copied);
    free(studio);
}

static Studio *open_studio(const StudioHost *host)
{
    Studio *studio = calloc(1, sizeof *studio);
    if (!studio)
        return NULL;
    studio->host = *host;
    studio->desk.workspace = &studio->workspace;
    studio->is_at_prompt = true;
    studio->gui.x = studio->gui.y = -FC8_WIDTH;
    studio->project = project_create(&host->session->home);
    if (studio->project) {
        studio->workspace.document = project_document(studio->project);
        studio->prompt =
            prompt_open(&(PromptConfig){&studio->workspace, studio->project, *host->session,
                                        host->setup, host->hand_over, host->desktop->show_folder});
    }
    if (studio->prompt)
        studio->debugging = debugging_open(&studio->workspace, prompt_run(studio->prompt));
    if (studio->debugging && requests_open_editors(studio))
        return studio;
    close_studio(studio);
    return NULL;
}

static void enter(Studio *studio, const char *cart)
{
    view_forget_held(studio);
    studio->title = (Path){""};
    if (cart && files_are_same(cart, project_path(studio->project)))
        studio->is_at_prompt = false;
    else if (cart)
        questions_before(studio, DEED_EDIT, cart);
    requests_obey(studio);
}

static void take_back(Studio *studio)
{
    studio->lent = NULL;
    studio->is_at_prompt = true;
    studio->title = (Path){""}; // the cart may have set its own
    view_forget_held(studio);
    prompt_stop(studio->prompt);
}

static void lose_focus(Studio *studio)
{
    project_flush(studio->project);
}

static bool may_quit(Studio *studio)
{
    if (!project_has_unsaved(studio->project))
        return true;
    shell_show_studio(studio->host.shell, NULL);
    questions_before(studio, DEED_QUIT, "");
    return false;
}

// The buttons of a game that has just stopped are not to be typed.
static bool is_left_over(Studio *studio, const Event *event)
{
    if (event->kind == EVENT_KEY)
        studio->skips_text = event->is_repeat && !gui_holds_key(&studio->gui, event->scancode);
    return studio->skips_text && (event->kind == EVENT_KEY || event->kind == EVENT_TEXT);
}

static bool handle(Studio *studio, const Event *event)
{
    if (studio->lent) {
        if (event->kind == EVENT_MOVE)
            gui_begin(&studio->gui, &studio->canvas, event);
        if (!shortcuts_answer(studio, event))
            return false;
    } else if (!is_left_over(studio, event)) {
        view_pass(studio, event);
        if (!studio->gui.buttons)
            shortcuts_answer(studio, &studio->gui.event);
    }
    view_wake(studio);
    requests_obey(studio);
    return true;
}

static void obey(Studio *studio, unsigned hotkeys)
{
    shortcuts_obey(studio, hotkeys);
    requests_obey(studio);
}

static void tick_on_show(Studio *studio, const Nav *nav)
{
    questions_check_disk(studio);
    // A pad can ask to quit, and so must be able to answer.
    if (studio->question && nav->pressed) {
        view_wake(studio);
        questions_answer(studio, dialog_press(&studio->dialog, nav->pressed));
    }
    run_tick_hold(prompt_run(studio->prompt));
    if (studio->is_at_prompt) {
        audition_stop(studio->workspace.audition);
        if (prompt_tick(studio->prompt, NULL))
            view_wake(studio);
        studio->samples = prompt_sound(studio->prompt, &studio->sample_count);
    } else {
        desk_tick(&studio->desk);
        studio->samples = audition_tick(studio->workspace.audition, &studio->sample_count);
    }
    view_tick(studio);
}

static void tick(Studio *studio, const Nav *nav)
{
    uint64_t revision = studio->workspace.document->revision;
    project_tick(studio->project, clock_ms());
    if (studio->workspace.document->revision != revision)
        view_wake(studio);
    studio->samples = NULL;
    if (nav)
        tick_on_show(studio, nav);
    requests_obey(studio);
}

static const int16_t *sound(const Studio *studio, size_t *count)
{
    *count = studio->sample_count;
    return studio->samples;
}

const StudioLink studio_link = {
    .open = open_studio,
    .close = close_studio,
    .enter = enter,
    .take_back = take_back,
    .lose_focus = lose_focus,
    .may_quit = may_quit,
    .handle = handle,
    .obey = obey,
    .tick = tick,
    .draw = view_draw,
    .sound = sound,
};
