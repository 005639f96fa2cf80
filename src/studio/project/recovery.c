// While a studio has unsaved work, that is in fc8/recovery/ID.work in the home, and the studio
// holds the lock ID.work.lock. Work whose lock is free is therefore that of a studio that is gone.
#include "studio/project/parts.h"

#include "base/message.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/process.h"
#include "studio/project/recovery_file.h"

#include <inttypes.h>
#include <string.h>

enum { WRITE_MS = 2000, FILE_LIMIT = 64 << 20 };

static Path recovery_folder(const Project *project)
{
    return home_own_file(&project->home, "recovery");
}

static Path lock_path(const Claim *claim)
{
    return path_format("%s.lock", claim->path.text);
}

static bool claim_take(Claim *claim, Path path)
{
    claim->path = path;
    claim->lock = lock_take(lock_path(claim).text);
    return claim->lock != NULL;
}

static void claim_release(Claim *claim)
{
    if (claim->lock && !files_exist(claim->path.text))
        files_remove(lock_path(claim).text);
    lock_release(claim->lock);
    *claim = (Claim){0};
}

static void claim_remove(Claim *claim)
{
    if (*claim->path.text)
        files_remove(claim->path.text);
    claim_release(claim);
}

static void claim_new(Project *project)
{
    Path folder = recovery_folder(project);
    files_make_folder(folder.text);
    for (uint32_t id = process_entropy();; id++) {
        Claim *own = &project->recovery.own;
        own->path = path_join(folder.text, path_format("%08" PRIx32 ".work", id).text);
        if (!files_exist(own->path.text) && !files_exist(lock_path(own).text))
            return;
    }
}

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
        claim_new(project);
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

static bool read_work(const Claim *claim, OpenCart *cart, int64_t *time, fc8_message *why)
{
    *cart = (OpenCart){0};
    fc8_message cause;
    Buffer bytes = files_read(claim->path.text, FILE_LIMIT, why);
    bool is_read =
        bytes.bytes && (recovery_file_read(cart, time, &bytes, &cause) ||
                        message_fail(why, "cannot recover %s: %s", claim->path.text, cause.text));
    buffer_free(&bytes);
    if (!is_read)
        open_cart_close(cart);
    return is_read;
}

static bool is_better(const Project *project, const RecoveryOffer *offer)
{
    const RecoveryOffer *best = &project->recovery.offer;
    bool is_open = strcmp(offer->path.text, project_path(project)) == 0;
    bool is_best_open = strcmp(best->path.text, project_path(project)) == 0;
    return !project->recovery.offered.lock ||
           (is_open == is_best_open ? offer->time > best->time : is_open);
}

// What cannot be read is left for a later version, or for a person.
static void consider(void *user, const char *name, bool is_regular)
{
    (void)is_regular;
    Project *project = user;
    Recovery *recovery = &project->recovery;
    Path path = path_join(recovery_folder(project).text, name);
    Claim claim;
    if (!path_ends_with(name, ".work") || strcmp(path.text, recovery->own.path.text) == 0 ||
        !claim_take(&claim, path))
        return;
    OpenCart cart;
    RecoveryOffer offer;
    if (files_exist(path.text) && read_work(&claim, &cart, &offer.time, &project->notice)) {
        offer.path = cart.files[PART_CODE]->path;
        open_cart_close(&cart);
        if (is_better(project, &offer)) {
            claim_release(&recovery->offered);
            recovery->offered = claim;
            recovery->offer = offer;
            return;
        }
    }
    claim_release(&claim);
}

bool project_recovery_offer(Project *project, RecoveryOffer *offer)
{
    Recovery *recovery = &project->recovery;
    if (!recovery->has_searched) {
        recovery->has_searched = true;
        claim_release(&recovery->offered);
        files_list(recovery_folder(project).text, consider, project);
    }
    *offer = recovery->offer;
    return recovery->offered.lock != NULL;
}

static bool read_offered(const Project *project, OpenCart *cart, fc8_message *why)
{
    int64_t time;
    if (project->recovery.offered.lock)
        return read_work(&project->recovery.offered, cart, &time, why);
    return message_fail(why, "there is nothing to recover");
}

// The file becomes this studio's own, so the work is on the disk throughout.
bool project_recover(Project *project, fc8_message *why)
{
    Recovery *recovery = &project->recovery;
    OpenCart cart;
    if (!read_offered(project, &cart, why) || !project_switch(project, &cart, why))
        return false;
    recovery->own = recovery->offered;
    recovery->offered = (Claim){0};
    return true;
}

bool project_decline_recovery(Project *project, fc8_message *why)
{
    OpenCart cart;
    if (!read_offered(project, &cart, why))
        return false;
    for (int part = PART_CODE; part < cart.document->part_count; part++)
        cart.files[part]->is_lost &= !files_exist(cart.files[part]->path.text);
    bool is_kept = backups_keep_unsaved(&project->home, &cart, why);
    open_cart_close(&cart);
    if (is_kept) {
        claim_remove(&project->recovery.offered);
        project->recovery.has_searched = false;
    }
    return is_kept;
}
