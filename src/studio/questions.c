// What the author is asked so that no work is lost, and what each answer does.
#include "platform/clock.h"
#include "platform/files.h"
#include "studio/studio_parts.h"

#include <stdarg.h>
#include <stdio.h>

// Those to a conflict are a ConflictChoice.
enum { ANSWER_YES, ANSWER_NO, ANSWER_CANCEL };

__attribute__((format(printf, 4, 5))) static Menu *ask(Studio *studio, Question question,
                                                       const char *title, const char *format, ...)
{
    char text[FC8_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    studio->question = question;
    dialog_begin(&studio->dialog, title, text);
    *studio->host.notice = (Notice){0};
    view_wake(studio);
    return &studio->dialog.menu;
}

void questions_tell_failure(Studio *studio, const char *title, const fc8_message *why)
{
    terminal_report(studio->host.session->terminal, "fc8: %s", why->text);
    menu_add(ask(studio, QUESTION_FAILURE, title, "%s", why->text), ANSWER_CANCEL, "ok");
}

static void edit_cart(Studio *studio, const char *path)
{
    fc8_message why;
    bool is_new = !files_exist(path);
    Path name = path_format("%s%s", path, is_new && !path_names_cart(path) ? ".p8" : "");
    if (!(is_new ? project_new : project_load)(studio->project, name.text, &why)) {
        questions_tell_failure(studio, "cannot open it", &why);
        return;
    }
    studio->is_at_prompt = false;
    if (is_new)
        workspace_notify(&studio->workspace, "a new cart: %s", path_name(name.text));
}

static void do_deed(Studio *studio)
{
    fc8_message why;
    switch (studio->deed) {
    case DEED_LOAD:
        if (!project_load(studio->project, studio->deed_path.text, &why))
            questions_tell_failure(studio, "cannot load it", &why);
        break;
    case DEED_EDIT:
        edit_cart(studio, studio->deed_path.text);
        break;
    case DEED_REBOOT:
        if (!project_new(studio->project, "", &why))
            questions_tell_failure(studio, "cannot reboot", &why);
        break;
    case DEED_QUIT:
        // With no backup it is still offered at the next start.
        if (project_has_unsaved(studio->project) && !project_discard(studio->project, &why))
            terminal_report(studio->host.session->terminal, "fc8: %s", why.text);
        shell_quit(studio->host.shell);
        break;
    }
}

void questions_before(Studio *studio, Deed deed, const char *path)
{
    static const char *const titles[] = {[DEED_LOAD] = "save before loading?",
                                         [DEED_EDIT] = "save before loading?",
                                         [DEED_REBOOT] = "save before rebooting?",
                                         [DEED_QUIT] = "save before quitting?"};
    studio->deed = deed;
    studio->deed_path = path_format("%s", path);
    if (!project_has_unsaved(studio->project)) {
        do_deed(studio);
        return;
    }
    Menu *menu = ask(studio, QUESTION_UNSAVED, titles[deed], "%s has unsaved changes.",
                     studio_cart_name(studio));
    menu_add(menu, ANSWER_YES, "save");
    menu_add(menu, ANSWER_NO, "don't save");
    menu_add(menu, ANSWER_CANCEL, "cancel");
}

static void ask_about_conflict(Studio *studio, const Conflict *conflict)
{
    Menu *menu = ask(studio, QUESTION_CONFLICT, "changed outside",
                     "%s has changed on the disk, and here too. %s", path_name(conflict->path),
                     conflict->can_reload ? "" : conflict->fault.text);
    if (conflict->can_merge)
        menu_add(menu, CONFLICT_MERGE, "keep both changes");
    if (conflict->can_reload)
        menu_add(menu, CONFLICT_RELOAD, "take the disk's");
    menu_add(menu, CONFLICT_KEEP_OURS, "keep mine");
    // An author who was typing may press Enter unawares.
    menu->cursor = conflict->can_merge ? 0 : menu->count - 1;
}

static void offer_recovery(Studio *studio, const RecoveryOffer *offer)
{
    struct tm date = clock_local_date(offer->time);
    char when[32];
    strftime(when, sizeof when, "%Y-%m-%d at %H:%M", &date);
    Menu *menu = ask(studio, QUESTION_RECOVERY, "recover unsaved work?",
                     "%s was left with unsaved changes on %s.",
                     *offer->path.text ? path_name(offer->path.text) : "an untitled cart", when);
    menu_add(menu, ANSWER_YES, "recover");
    menu_add(menu, ANSWER_NO, "move to the backups");
    menu_add(menu, ANSWER_CANCEL, "ask next time");
}

void questions_check_disk(Studio *studio)
{
    Conflict conflict;
    RecoveryOffer offer;
    if (studio->question || studio->gui.buttons)
        return;
    if (project_conflict(studio->project, &conflict)) {
        ask_about_conflict(studio, &conflict);
    } else if (!studio->has_offered_recovery) {
        studio->has_offered_recovery = true;
        if (project_recovery_offer(studio->project, &offer))
            offer_recovery(studio, &offer);
    }
}

static void answer_recovery(Studio *studio, int answer)
{
    fc8_message why;
    if (answer == ANSWER_CANCEL)
        return;
    if (!(answer == ANSWER_YES ? project_recover : project_decline_recovery)(studio->project, &why))
        questions_tell_failure(studio, "cannot do that", &why);
    else if (answer == ANSWER_YES)
        studio->is_at_prompt = false;
    else
        studio->has_offered_recovery = false; // there may be another
}

void questions_answer(Studio *studio, int answer)
{
    if (answer == DIALOG_UNANSWERED)
        return;
    Question question = studio->question;
    studio->question = QUESTION_NONE;
    view_wake(studio);
    fc8_message why;
    if (question == QUESTION_RECOVERY) {
        answer_recovery(studio, answer);
    } else if (question == QUESTION_CONFLICT) {
        if (!project_resolve(studio->project, (ConflictChoice)answer, &why))
            questions_tell_failure(studio, "cannot do that", &why);
    } else if (answer == ANSWER_NO || (answer == ANSWER_YES && shortcuts_save(studio))) {
        do_deed(studio);
    }
}
