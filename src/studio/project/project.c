#include "studio/project/parts.h"

#include "base/message.h"
#include "studio/document/derive.h"

#include <stdlib.h>

enum { LINK_MS = 250 };

Project *project_create(const Home *home)
{
    Project *project = calloc(1, sizeof *project);
    if (!project)
        return NULL;
    project->home = *home;
    project->watch.is_on = true;
    if (open_cart_start(&project->cart, "", NULL))
        return project;
    open_cart_close(&project->cart);
    free(project);
    return NULL;
}

void project_free(Project *project)
{
    if (!project)
        return;
    recovery_close(project);
    watch_clear(&project->watch);
    open_cart_close(&project->cart);
    free(project);
}

Document *project_document(const Project *project)
{
    return project->cart.document;
}

unsigned project_documents_opened(const Project *project)
{
    return project->documents_opened;
}

const char *project_path(const Project *project)
{
    return project->cart.files[PART_CODE]->path.text;
}

bool project_has_unsaved(const Project *project)
{
    for (int part = PART_CODE; part < project->cart.document->part_count; part++)
        if (open_cart_is_unsaved(&project->cart, part))
            return true;
    return false;
}

void project_tick(Project *project, int64_t now_ms)
{
    if (project->linked_revision != project->cart.document->parts[PART_CODE].revision &&
        now_ms >= project->next_link_ms) {
        project->next_link_ms = now_ms + LINK_MS;
        includes_link(project, false);
    }
    if (watch_poll(&project->watch, now_ms))
        outside_look(project);
    recovery_tick(project, now_ms);
}

bool project_take_notice(Project *project, fc8_message *notice)
{
    if (!*project->notice.text)
        return false;
    *notice = project->notice;
    *project->notice.text = '\0';
    return true;
}

// The document stays where it is, and its revisions go on growing, so that no cache outlives it.
static void move_document(Document *home, OpenCart *old, OpenCart *fresh)
{
    Document *other = fresh->document;
    Document leaving = *home;
    *home = *other;
    *other = leaving;
    home->editor = leaving.editor;
    home->revision += leaving.revision;
    for (int part = 0; part < home->part_count; part++)
        home->parts[part].revision += leaving.revision;
    old->document = other;
    fresh->document = home;
}

bool project_switch(Project *project, OpenCart *cart, fc8_message *why)
{
    if (!project_discard(project, why)) {
        open_cart_close(cart);
        return false;
    }
    move_document(project->cart.document, &project->cart, cart);
    open_cart_close(&project->cart);
    project->cart = *cart;
    project->documents_opened++;
    project->recovery.has_searched = false;
    *project->notice.text = '\0';
    outside_look(project);
    return true;
}

static bool open_with(bool (*open)(OpenCart *, const char *, fc8_message *), Project *project,
                      const char *path, fc8_message *why)
{
    Path whole = open_cart_path(path);
    if (*path && !*whole.text)
        return message_fail(why, "cannot open %s: its path is too long", path_name(path));
    OpenCart cart;
    if (open(&cart, whole.text, why))
        return project_switch(project, &cart, why);
    open_cart_close(&cart);
    return false;
}

bool project_new(Project *project, const char *path, fc8_message *why)
{
    return open_with(open_cart_start, project, path, why);
}

bool project_load(Project *project, const char *path, fc8_message *why)
{
    return open_with(open_cart_read, project, path, why);
}

bool project_discard(Project *project, fc8_message *why)
{
    if (!backups_keep_unsaved(&project->home, &project->cart, why))
        return false;
    recovery_forget(project);
    project->discarded_revision = project->cart.document->revision;
    return true;
}

fc8_cart *project_derive(Project *project, int *line, fc8_message *why)
{
    outside_look(project);
    return document_derive(project->cart.document, line, why);
}
