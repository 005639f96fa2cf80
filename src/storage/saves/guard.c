#include "storage/saves/guard.h"

#include "base/message.h"
#include "platform/files.h"

#include <stdlib.h>

bool guard_append(SaveGuard **chain, const SaveGuard *guard)
{
    if (*chain && !guard->outgoing.bytes)
        return true;
    SaveGuard *copy = malloc(sizeof *copy);
    if (!copy)
        return false;
    *copy = *guard;
    copy->next = NULL;
    copy->outgoing = buffer_copy(&guard->outgoing);
    if (guard->outgoing.bytes && !copy->outgoing.bytes) {
        free(copy);
        return false;
    }
    guard_join(chain, copy);
    return true;
}

// Only the first guard's expectation counts, so a later one with nothing to keep is dropped.
void guard_join(SaveGuard **chain, SaveGuard *later)
{
    if (*chain && later && !later->outgoing.bytes) {
        SaveGuard *rest = later->next;
        free(later);
        later = rest;
    }
    while (*chain)
        chain = &(*chain)->next;
    *chain = later;
}

void guard_free(SaveGuard **chain)
{
    for (SaveGuard *guard; (guard = *chain); free(guard)) {
        *chain = guard->next;
        buffer_free(&guard->outgoing);
    }
}

static bool keep(const SaveGuard *guard, KeepReason reason, const Buffer *content, int64_t made,
                 KeptSave *kept, fc8_message *why)
{
    Path path;
    if (!history_keep(guard->history.text, reason, content, made, &path, why))
        return reason == KEEP_ROUTINE;
    if (reason > kept->reason)
        *kept = (KeptSave){reason, path};
    return true;
}

static bool keep_outgoing(SaveGuard *guard, const char *path, KeptSave *kept, fc8_message *why)
{
    int64_t made = files_holds(path, &guard->outgoing) ? files_modified(path) : guard->outgoing_at;
    if (!keep(guard, guard->reason, &guard->outgoing, made, kept, why))
        return false;
    buffer_free(&guard->outgoing);
    return true;
}

static bool keep_outside_change(const SaveGuard *guard, const char *path, const Buffer *fresh,
                                KeptSave *kept, fc8_message *why)
{
    Buffer present = files_read(path, HISTORY_FILE_LIMIT, why);
    if (!present.bytes)
        return !files_exist(path);
    Digest digest = guard->digest(&present);
    bool is_safe = digest == guard->expected || guard->expected == DIGEST_UNKNOWN ||
                   digest == guard->digest(fresh) ||
                   keep(guard, KEEP_OUTSIDE, &present, files_modified(path), kept, why);
    buffer_free(&present);
    return is_safe;
}

bool guard_protect(SaveGuard *chain, const char *path, const Buffer *fresh, KeptSave *kept,
                   fc8_message *why)
{
    for (SaveGuard *guard = chain; guard; guard = guard->next) {
        if (guard->outgoing.bytes && !keep_outgoing(guard, path, kept, why))
            return false;
    }
    return !chain || keep_outside_change(chain, path, fresh, kept, why);
}

void guard_announce(const KeptSave *kept, Notices *notices)
{
    fc8_message warning;
    if (kept->reason == KEEP_LOADED) {
        terminal_report(notices->terminal, "fc8: the newer save is kept as %s", kept->path.text);
        notices_tell(notices, "the newer save is kept in \"earlier saves\"");
    } else if (kept->reason == KEEP_OUTSIDE) {
        // A second window can change it every second, so the text is the same each time.
        message_fail(&warning,
                     "another program changed the save; its version is kept in "
                     "\"earlier saves\", in %s",
                     path_folder(kept->path.text).text);
        notices_warn(notices, warning.text);
    }
}
