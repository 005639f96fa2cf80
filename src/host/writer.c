#include "host/writer.h"

#include "host/clock.h"
#include "host/files.h"
#include "host/message.h"
#include "host/thread.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PAUSE_MS = 1000, RETRY_MS = 5000 };

typedef struct {
    Blob blob; // no bytes where there is nothing to write
    bool append, follows_link;
    SaveGuard *guards;
} Change;

// It outlives its write by a second, to hold the next one back.
typedef struct Target {
    struct Target *next;
    Change waiting, writing;
    int64_t due_ms;
    bool hurried, is_failing;
    char path[];
} Target;

struct Writer {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool has_thread, closing;
    Target *targets;
    bool has_failed, has_told, has_given_up;
    fc8_message failure;
    KeptSave kept;
};

static Target *find(Writer *writer, const char *path)
{
    Target *target = writer->targets;
    while (target && strcmp(target->path, path) != 0)
        target = target->next;
    return target;
}

static void note_failure(Writer *writer, const fc8_message *why)
{
    if (!writer->has_failed)
        writer->failure = *why;
    writer->has_failed = true;
}

static bool is_failing(const Writer *writer)
{
    for (const Target *target = writer->targets; target; target = target->next)
        if (target->is_failing)
            return true;
    return writer->has_given_up;
}

static void free_change(Change *change)
{
    blob_free(&change->blob);
    guard_free(&change->guards);
}

typedef struct {
    Target *target;
    KeptSave kept;
} Attempt;

static bool protect(void *user, fc8_message *why)
{
    Attempt *attempt = user;
    const Change *change = &attempt->target->writing;
    return guard_protect(change->guards, attempt->target->path, &change->blob, &attempt->kept, why);
}

static bool make_attempt(Attempt *attempt, fc8_message *why)
{
    const Change *change = &attempt->target->writing;
    const char *path = attempt->target->path;
    const Blob *blob = &change->blob;
    if (change->append)
        return files_append(change->follows_link ? path_follow(path).text : path, blob->bytes,
                            blob->size, why);
    if (!change->follows_link)
        return files_replace(path, blob->bytes, blob->size, why);
    return files_save(path, blob->bytes, blob->size, &(ReplaceCheck){attempt, protect}, why);
}

// The failed replacement waits again, under whatever has come since.
static void put_back(Writer *writer, Target *target)
{
    Change *failed = &target->writing;
    Change *later = &target->waiting;
    guard_join(&failed->guards, later->guards);
    if (!later->blob.bytes) {
        target->due_ms = clock_ms() + RETRY_MS;
    } else if (later->append) {
        writer->has_given_up |= !blob_append(&failed->blob, later->blob.bytes, later->blob.size);
        blob_free(&later->blob);
    } else {
        blob_free(&failed->blob);
        failed->blob = later->blob;
    }
    *later = *failed;
}

// Called with the lock held, and lets go of it for the write itself.
static void write_target(Writer *writer, Target *target)
{
    target->writing = target->waiting;
    target->waiting = (Change){0};
    target->hurried = false;
    target->due_ms = clock_ms() + PAUSE_MS;
    pthread_mutex_unlock(&writer->lock);
    Attempt attempt = {.target = target};
    fc8_message why;
    bool written = make_attempt(&attempt, &why);
    pthread_mutex_lock(&writer->lock);
    if (attempt.kept.reason > writer->kept.reason)
        writer->kept = attempt.kept;
    // Part of an append may be in the file, so it is not tried again.
    writer->has_given_up |= !written && target->writing.append;
    target->is_failing = !written && !target->writing.append;
    if (target->is_failing)
        put_back(writer, target);
    else
        free_change(&target->writing);
    target->writing = (Change){0};
    if (!written)
        note_failure(writer, &why);
    else if (!is_failing(writer))
        writer->has_failed = writer->has_told = false;
    pthread_cond_broadcast(&writer->changed);
}

static int64_t due_at(const Target *target)
{
    return target->hurried ? 0 : target->due_ms;
}

// Among equals, the one that came first. Also forgets the targets that have had their pause.
static Target *most_urgent(Writer *writer)
{
    Target *first = NULL;
    int64_t now = clock_ms();
    for (Target **link = &writer->targets; *link;) {
        Target *target = *link;
        if (!target->waiting.blob.bytes && target->due_ms <= now) {
            *link = target->next;
            free_change(&target->waiting);
            free(target);
            continue;
        }
        if (target->waiting.blob.bytes && (!first || due_at(target) <= due_at(first)))
            first = target;
        link = &target->next;
    }
    return first;
}

static void *run(void *argument)
{
    Writer *writer = argument;
    pthread_mutex_lock(&writer->lock);
    while (!writer->closing) {
        Target *target = most_urgent(writer);
        if (!target) {
            pthread_cond_wait(&writer->changed, &writer->lock);
        } else if (due_at(target) <= clock_ms()) {
            write_target(writer, target);
        } else {
            struct timespec due = {(time_t)(target->due_ms / 1000),
                                   (long)(target->due_ms % 1000) * 1000000};
            pthread_cond_timedwait(&writer->changed, &writer->lock, &due);
        }
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

Writer *writer_create(void)
{
    Writer *writer = calloc(1, sizeof *writer);
    if (!writer)
        return NULL;
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&writer->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&writer->lock, NULL);
    return writer;
}

void writer_destroy(Writer *writer)
{
    if (!writer)
        return;
    writer_flush(writer);
    pthread_mutex_lock(&writer->lock);
    writer->closing = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
    if (writer->has_thread)
        pthread_join(writer->thread, NULL);
    for (Target *target; (target = writer->targets); free(target)) {
        writer->targets = target->next;
        free_change(&target->waiting);
    }
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->lock);
    free(writer);
}

static bool ensure_thread(Writer *writer)
{
    if (!writer->has_thread)
        writer->has_thread = thread_start(&writer->thread, run, writer);
    return writer->has_thread;
}

static Target *find_or_add(Writer *writer, const char *path)
{
    Target *target = find(writer, path);
    size_t size = strlen(path) + 1;
    if (!target && (target = calloc(1, sizeof *target + size))) {
        memcpy(target->path, path, size);
        target->next = writer->targets;
        writer->targets = target;
    }
    return target;
}

static bool merge(Change *waiting, const Change *fresh)
{
    bool was_empty = !waiting->blob.bytes;
    if ((fresh->guards && !guard_append(&waiting->guards, fresh->guards)) ||
        !(fresh->append ? blob_append : blob_set)(&waiting->blob, fresh->blob.bytes,
                                                  fresh->blob.size))
        return false;
    waiting->append = fresh->append && (was_empty || waiting->append);
    waiting->follows_link = fresh->follows_link;
    return true;
}

static void add_change(Writer *writer, const char *path, const Change *change)
{
    pthread_mutex_lock(&writer->lock);
    Target *target = find_or_add(writer, path);
    bool is_news = target && !target->waiting.blob.bytes;
    if (!target || !merge(&target->waiting, change)) {
        fc8_message why;
        message_fail(&why, "cannot write %s: out of memory", path);
        note_failure(writer, &why);
        writer->has_given_up = true;
    } else if (!ensure_thread(writer)) {
        write_target(writer, target);
    } else if (is_news) {
        pthread_cond_broadcast(&writer->changed);
    }
    pthread_mutex_unlock(&writer->lock);
}

void writer_write(Writer *writer, const char *path, const void *bytes, size_t size, bool append)
{
    add_change(writer, path, &(Change){.blob = {(uint8_t *)bytes, size}, .append = append});
}

void writer_save(Writer *writer, const char *path, const Blob *content, bool append,
                 const SaveGuard *guard)
{
    add_change(writer, path, &(Change){*content, append, true, (SaveGuard *)guard});
}

static const Change *newest_change(Writer *writer, const char *path)
{
    const Target *target = find(writer, path);
    if (target && target->waiting.blob.bytes)
        return &target->waiting;
    return target && target->writing.blob.bytes ? &target->writing : NULL;
}

Blob writer_read(Writer *writer, const char *path, size_t limit, fc8_message *why)
{
    pthread_mutex_lock(&writer->lock);
    const Change *change = newest_change(writer, path);
    bool is_whole = change && !change->append && change->blob.size <= limit;
    Blob blob = is_whole ? blob_copy(&change->blob) : (Blob){0};
    pthread_mutex_unlock(&writer->lock);
    if (blob.bytes)
        return blob;
    if (change)
        writer_flush(writer);
    return files_read_blob(path, limit, why);
}

void writer_hurry(Writer *writer)
{
    pthread_mutex_lock(&writer->lock);
    for (Target *target = writer->targets; target; target = target->next)
        target->hurried = writer->has_thread && target->waiting.blob.bytes;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
}

static bool is_busy(const Writer *writer)
{
    for (const Target *target = writer->targets; target; target = target->next)
        if (target->hurried || target->writing.blob.bytes)
            return true;
    return false;
}

void writer_flush(Writer *writer)
{
    writer_hurry(writer);
    pthread_mutex_lock(&writer->lock);
    while (is_busy(writer))
        pthread_cond_wait(&writer->changed, &writer->lock);
    pthread_mutex_unlock(&writer->lock);
}

bool writer_take_failure(Writer *writer, fc8_message *why)
{
    pthread_mutex_lock(&writer->lock);
    bool is_news = writer->has_failed && !writer->has_told;
    if (is_news) {
        *why = writer->failure;
        writer->has_told = true;
    }
    pthread_mutex_unlock(&writer->lock);
    return is_news;
}

bool writer_has_lost(Writer *writer)
{
    pthread_mutex_lock(&writer->lock);
    bool has_lost = is_failing(writer);
    pthread_mutex_unlock(&writer->lock);
    return has_lost;
}

bool writer_take_kept(Writer *writer, KeptSave *kept)
{
    pthread_mutex_lock(&writer->lock);
    bool is_news = writer->kept.reason != KEEP_NOTHING;
    if (is_news)
        *kept = writer->kept;
    writer->kept.reason = KEEP_NOTHING;
    pthread_mutex_unlock(&writer->lock);
    return is_news;
}
