// What the editors, the prompt and the project have asked of the studio, and its title.
#include "base/message.h"
#include "studio/audition/audition.h"
#include "studio/studio_parts.h"

#include <string.h>

bool requests_open_editors(Studio *studio)
{
    static const EditorClass *const classes[EDITORS] = {
        [EDITOR_CODE] = &code_editor, [EDITOR_SPRITES] = &sprite_editor, [EDITOR_MAP] = &map_editor,
        [EDITOR_SFX] = &sfx_editor,   [EDITOR_MUSIC] = &music_editor,
    };
    desk_close_editors(&studio->desk);
    studio->samples = NULL;
    studio->documents_opened = project_documents_opened(studio->project);
    for (int id = 0; id < EDITORS; id++) {
        if (!desk_open_editor(&studio->desk, (EditorId)id, classes[id]))
            return false;
    }
    return true;
}

static void obey_prompt(Studio *studio)
{
    PromptRequest request = prompt_take_request(studio->prompt);
    switch (request.kind) {
    case PROMPT_LOAD:
        questions_before(studio, DEED_LOAD, request.path.text);
        break;
    case PROMPT_REBOOT:
        questions_before(studio, DEED_REBOOT, "");
        break;
    case PROMPT_SHUTDOWN:
        questions_before(studio, DEED_QUIT, "");
        break;
    case PROMPT_SPLORE:
        shell_show_browser(studio->host.shell, NULL);
        break;
    case PROMPT_KEYCONFIG:
        shell_show_controls(studio->host.shell);
        break;
    case PROMPT_DEBUG:
        studio->is_in_debugger = true;
        break;
    case PROMPT_NOTHING:
        break;
    }
}

static void follow_document(Studio *studio)
{
    if (studio->documents_opened == project_documents_opened(studio->project))
        return;
    view_wake(studio);
    prompt_note_new_document(studio->prompt);
    if (!requests_open_editors(studio)) {
        terminal_report(studio->host.session->terminal, "fc8: out of memory");
        studio->is_at_prompt = true;
        shell_quit(studio->host.shell);
    }
}

static void follow_debugger(Studio *studio)
{
    if (debugging_follow(studio->debugging)) {
        if (studio->lent)
            shell_return_session(studio->host.shell);
        studio->is_at_prompt = studio->is_in_debugger = true;
        view_wake(studio);
    }
    studio->is_in_debugger &= studio->is_at_prompt && prompt_run(studio->prompt)->hold.is_on;
}

static void lend_running_cart(Studio *studio)
{
    if (studio->lent || studio->question || !(studio->lent = prompt_running(studio->prompt)))
        return;
    audition_stop(studio->workspace.audition);
    shell_borrow_session(studio->host.shell, studio->lent);
}

static void pass_on_notices(Studio *studio)
{
    Notice *shown = studio->host.notice;
    fc8_message notice;
    if (studio->workspace.notice.lifetime)
        *shown = studio->workspace.notice;
    studio->workspace.notice = (Notice){0};
    if (notice_can_yield(shown) &&
        (project_take_notice(studio->project, &notice) ||
         (studio->screenshots && capture_queue_take_notice(studio->screenshots, &notice))))
        notice_show(shown, notice.text);
}

static void set_title(Studio *studio)
{
    const Desktop *desktop = studio->host.desktop;
    Path title = path_format("%s%s - fc8", project_has_unsaved(studio->project) ? "*" : "",
                             studio_cart_name(studio));
    if (strcmp(title.text, studio->title.text) == 0)
        return;
    studio->title = title;
    message_make_plain(title.text);
    desktop->set_title(desktop->user, title.text);
}

void requests_obey(Studio *studio)
{
    const Desktop *desktop = studio->host.desktop;
    Buffer *copied = &studio->workspace.copied;
    if (copied->bytes)
        desktop->set_clipboard(desktop->user, (const char *)copied->bytes);
    buffer_free(copied);
    obey_prompt(studio);
    follow_document(studio);
    follow_debugger(studio);
    lend_running_cart(studio);
    pass_on_notices(studio);
    if (shell_is_in_studio(studio->host.shell))
        set_title(studio);
}
