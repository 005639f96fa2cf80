// Finds the work of studios that are gone, and acts on the author's answer.
#include "studio/project/parts.h"

#include "base/message.h"
#include "platform/files.h"
#include "studio/project/recovery_file.h"

#include <string.h>

enum { FILE_LIMIT = 64 << 20 };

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
    Path path = path_join(claim_folder(&project->home).text, name);
    Claim claim;
    if (!path_ends_with(name, CLAIM_ENDING) || strcmp(path.text, recovery->own.path.text) == 0 ||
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
        files_list(claim_folder(&project->home).text, consider, project);
    }
    *offer = recovery->offer;
    return recovery->offered.lock != NULL;
}

static bool read_offered(const Project *project, OpenCart *cart, fc8_message *why)
{
    int64_t time;
    if (project->recovery.offered.lock)
        return read_work(&project->recovery.offered, cart, &time, why);
    message_fail(why, "there is nothing to recover");
    return false;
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
