// The keys that work everywhere in the studio, also while its cart plays.
#include "studio/studio_parts.h"

#include <stdlib.h>

enum { PRESS_F7 = PRESS_F1 + 6 };

static void leave_debugger(Studio *studio)
{
    studio->is_in_debugger = false;
    prompt_print(studio->prompt, "lua runs at the stopped line.\ndebug goes back to it");
}

static void toggle_prompt(Studio *studio)
{
    if (studio->lent)
        shell_return_session(studio->host.shell);
    else if (studio->is_in_debugger)
        leave_debugger(studio);
    else
        studio->is_at_prompt = !studio->is_at_prompt;
}

static void run_cart(Studio *studio, const char *command)
{
    if (studio->lent)
        shell_return_session(studio->host.shell);
    studio->is_at_prompt = true;
    prompt_command(studio->prompt, command);
}

bool shortcuts_save(Studio *studio)
{
    Project *project = studio->project;
    bool needs_name = project_needs_name(project);
    Path name =
        needs_name ? project_unused_name(project, prompt_folder(studio->prompt)) : (Path){""};
    fc8_message why;
    Conflict conflict;
    if (project_save(project, needs_name ? name.text : NULL, NULL, &why)) {
        workspace_notify(&studio->workspace, "saved %s", studio_cart_name(studio));
        return true;
    }
    if (studio->lent)
        shell_return_session(studio->host.shell);
    // That has a question of its own.
    if (!project_conflict(project, &conflict))
        questions_tell_failure(studio, "not saved", &why);
    return false;
}

static void capture_label(Studio *studio)
{
    Workspace *workspace = &studio->workspace;
    if (!studio->lent) {
        workspace_notify(workspace, "run the cart to capture its label");
        return;
    }
    uint8_t label[FC8_PIXELS];
    fc8_picture(session_console(studio->lent), label);
    document_end_step(workspace->document);
    bool is_kept = document_replace(workspace->document, PART_LABEL, label, sizeof label);
    document_end_step(workspace->document);
    workspace_notify(workspace, is_kept ? "captured the label" : "there is no memory for a label");
}

static void take_screenshot(Studio *studio)
{
    const SessionConfig *config = studio->host.session;
    if (!studio->screenshots)
        studio->screenshots = capture_queue_open(config->home.desktop.text, ".", false);
    if (!studio->screenshots)
        return;
    Canvas *picture = malloc(sizeof *picture);
    if (picture)
        view_draw(studio, picture);
    capture_queue_add(studio->screenshots,
                      (CaptureJob){.kind = CAPTURE_PNG,
                                   .name = name_after_cart(studio_cart_name(studio)),
                                   .scale = config->capture.screenshot_scale,
                                   .bytes = (uint8_t *)picture,
                                   .size = sizeof *picture});
}

void shortcuts_obey(Studio *studio, unsigned hotkeys)
{
    if (hotkeys & HOTKEY_LABEL)
        capture_label(studio);
    if (hotkeys & HOTKEY_SCREENSHOT && !studio->lent)
        take_screenshot(studio);
    if (hotkeys & HOTKEY_RESTART && studio->lent)
        run_cart(studio, "run");
}

static bool is_key(const Event *event, int key, unsigned modifiers)
{
    return event->kind == EVENT_KEY && !event->is_repeat && event->key == key &&
           event->modifiers == modifiers;
}

bool shortcuts_answer(Studio *studio, const Event *event)
{
    if (is_key(event, PRESS_ESCAPE, 0))
        toggle_prompt(studio);
    else if (is_key(event, 'r', WITH_CTRL))
        run_cart(studio, "run");
    else if (is_key(event, 'r', WITH_CTRL | WITH_SHIFT))
        run_cart(studio, "live");
    else if (is_key(event, 'd', WITH_CTRL | WITH_SHIFT))
        run_cart(studio, "debug");
    else if (is_key(event, 's', WITH_CTRL))
        shortcuts_save(studio);
    else if (is_key(event, PRESS_F7, 0) || is_key(event, '7', WITH_CTRL))
        capture_label(studio);
    else
        return false;
    return true;
}
