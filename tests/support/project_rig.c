#include "support/project_rig.h"

#include "platform/paths.h"

#include <string.h>

Project *project_rig_open(const char *path)
{
    Home home = {.folder = path_join(path_resolve(".").text, "home")};
    home_fill_in(&home);
    Project *project = project_create(&home);
    fc8_message why;
    if (path && !project_load(project, path, &why))
        fail_msg("%s", why.text);
    return project;
}

void project_rig_wait(Project *project)
{
    static int64_t now_ms;
    for (int tick = 0; tick < 30; tick++)
        project_tick(project, now_ms += 100);
}

void project_rig_type(Project *project, int part, const char *text)
{
    Document *document = project_document(project);
    assert_true(part < document->part_count);
    assert_true(
        document_splice(document, part, document->parts[part].bytes.size, 0, text, strlen(text)));
    document_end_step(document);
}

const char *project_rig_text(const Project *project, int part)
{
    assert_true(part < project_document(project)->part_count);
    return (const char *)project_document(project)->parts[part].bytes.bytes;
}

void project_rig_undo(Project *project)
{
    Change change;
    assert_true(document_undo(project_document(project), &change));
}

void project_rig_save(Project *project, const char *path)
{
    fc8_message why;
    if (!project_save(project, path, NULL, &why))
        fail_msg("%s", why.text);
}

static void expect_words(const fc8_message *message, const char *words)
{
    if (!strstr(message->text, words))
        fail_msg("\"%s\" lacks \"%s\"", message->text, words);
}

void project_rig_expect_refusal(Project *project, const char *path, const char *reason)
{
    fc8_message why;
    assert_false(project_save(project, path, NULL, &why));
    expect_words(&why, reason);
}

void project_rig_expect_notice(Project *project, const char *words)
{
    fc8_message notice;
    assert_true(project_take_notice(project, &notice));
    expect_words(&notice, words);
    assert_false(project_take_notice(project, &notice));
}

void project_rig_expect_derived(Project *project, const char *code_or_reason)
{
    fc8_message why;
    fc8_cart *cart = project_derive(project, NULL, &why);
    if (cart)
        assert_string_equal(cart->code, code_or_reason);
    else
        expect_words(&why, code_or_reason);
    fc8_cart_free(cart);
}
