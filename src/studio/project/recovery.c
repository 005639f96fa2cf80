// Keeps unsaved work on the disk.
#include "studio/project/parts.h"

#include "base/message.h"
#include "platform/clock.h"
#include "studio/project/recovery_file.h"

enum { WRITE_MS = 2000 };

void recovery_forget(Project *project)
{
    Recovery *recovery = &project->recovery;
    writer_destroy(recovery->writer);
    recovery->writer = NULL;
    claim_remove(&recovery->own);
}

void recovery_update(Project *project)
{
    Recovery *recovery = &project->recovery;
    recovery->revision = project->cart.document->revision;
    if (recovery->revision == project->discarded_revision || !project_has_unsaved(project)) {
        recovery_forget(project);
        return;
    }
    if (!*recovery->own.path.text)
        recovery->own.path = claim_unused_path(&project->home);
    if (!recovery->own.lock)
        claim_take(&recovery->own, recovery->own.path);
    if (!recovery->writer)
        recovery->writer = writer_create();
    Buffer bytes = recovery_file_write(&project->cart, clock_unix_time());
    if (bytes.bytes && recovery->writer)
        writer_write(recovery->writer, recovery->own.path.text, bytes.bytes, bytes.size, false);
    else
        recovery->revision = 0;
    buffer_free(&bytes);
}

void recovery_tick(Project *project, int64_t now_ms)
{
    Recovery *recovery = &project->recovery;
    if (recovery->revision != project->cart.document->revision && now_ms >= recovery->next_ms) {
        recovery->next_ms = now_ms + WRITE_MS;
        recovery_update(project);
    }
    fc8_message why;
    if (recovery->writer && writer_take_failure(recovery->writer, &why))
        message_fail(&project->notice, "unsaved work would not outlive a crash: %s", why.text);
}

void project_flush(Project *project)
{
    Recovery *recovery = &project->recovery;
    if (recovery->revision != project->cart.document->revision)
        recovery_update(project);
    if (recovery->writer)
        writer_flush(recovery->writer);
}

void recovery_close(Project *project)
{
    Recovery *recovery = &project->recovery;
    project_flush(project);
    writer_destroy(recovery->writer);
    claim_release(&recovery->own);
    claim_release(&recovery->offered);
}
