#include "storage/writer.h"

#include "base/message.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/jobs.h"

#include <stdlib.h>
#include <string.h>

enum { PAUSE_MS = 1000, RETRY_MS = 5000 };

typedef struct {
    Buffer content; // no bytes where there is nothing to write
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
    JobQueue *jobs; // its lock guards all below
    Job job;        // writes the most urgent target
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
    buffer_free(&change->content);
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
    return guard_protect(change->guards, attempt->target->path, &change->content, &attempt->kept,
                         why);
}

static bool make_attempt(Attempt *attempt, fc8_message *why)
{
    const Change *change = &attempt->target->writing;
    const char *path = attempt->target->path;
    const Buffer *content = &change->content;
    if (change->append)
        return files_append(change->follows_link ? path_follow(path).text : path, content->bytes,
                            content->size, why);
    if (!change->follows_link)
        return files_replace(path, content->bytes, content->size, why);
    return files_save(path, content->bytes, content->size, &(ReplaceCheck){attempt, protect}, why);
}

// The failed replacement waits again, under whatever has come since.
static void put_back(Writer *writer, Target *target)
{
    Change *failed = &target->writing;
    Change *later = &target->waiting;
    guard_join(&failed->guards, later->guards);
    if (!later->content.bytes) {
        target->due_ms = clock_ms() + RETRY_MS;
    } else if (later->append) {
        writer->has_given_up |=
            !buffer_append(&failed->content, later->content.bytes, later->content.size);
        buffer_free(&later->content);
    } else {
        buffer_free(&failed->content);
        failed->content = later->content;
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
    jobs_unlock(writer->jobs);
    Attempt attempt = {.target = target};
    fc8_message why;
    bool written = make_attempt(&attempt, &why);
    jobs_lock(writer->jobs);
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
        if (!target->waiting.content.bytes && target->due_ms <= now) {
            *link = target->next;
            free_change(&target->waiting);
            free(target);
            continue;
        }
        if (target->waiting.content.bytes && (!first || due_at(target) <= due_at(first)))
            first = target;
        link = &target->next;
    }
    return first;
}

static void write_next(void *user)
{
    Writer *writer = user;
    Target *target = most_urgent(writer);
    if (target && due_at(target) <= clock_ms()) {
        write_target(writer, target);
        target = most_urgent(writer);
    }
    if (target)
        jobs_add(writer->jobs, &writer->job, due_at(target));
}

Writer *writer_create(void)
{
    Writer *writer = calloc(1, sizeof *writer);
    if (!writer || !(writer->jobs = jobs_open())) {
        free(writer);
        return NULL;
    }
    writer->job = (Job){.run = write_next, .user = writer};
    return writer;
}

void writer_destroy(Writer *writer)
{
    if (!writer)
        return;
    writer_flush(writer);
    jobs_close(writer->jobs);
    for (Target *target; (target = writer->targets); free(target)) {
        writer->targets = target->next;
        free_change(&target->waiting);
    }
    free(writer);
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
    bool was_empty = !waiting->content.bytes;
    if ((fresh->guards && !guard_append(&waiting->guards, fresh->guards)) ||
        !(fresh->append ? buffer_append : buffer_set)(&waiting->content, fresh->content.bytes,
                                                      fresh->content.size))
        return false;
    waiting->append = fresh->append && (was_empty || waiting->append);
    waiting->follows_link = fresh->follows_link;
    return true;
}

static void add_change(Writer *writer, const char *path, const Change *change)
{
    jobs_lock(writer->jobs);
    Target *target = find_or_add(writer, path);
    bool is_news = target && !target->waiting.content.bytes;
    if (!target || !merge(&target->waiting, change)) {
        fc8_message why;
        message_fail(&why, "cannot write %s: out of memory", path);
        note_failure(writer, &why);
        writer->has_given_up = true;
    } else if (is_news) {
        jobs_add(writer->jobs, &writer->job, JOB_NOW);
    }
    jobs_unlock(writer->jobs);
}

void writer_write(Writer *writer, const char *path, const void *bytes, size_t size, bool append)
{
    add_change(writer, path, &(Change){.content = BUFFER_VIEW(bytes, size), .append = append});
}

void writer_save(Writer *writer, const char *path, const Buffer *content, bool append,
                 const SaveGuard *guard)
{
    add_change(writer, path, &(Change){*content, append, true, (SaveGuard *)guard});
}

static const Change *newest_change(Writer *writer, const char *path)
{
    const Target *target = find(writer, path);
    if (target && target->waiting.content.bytes)
        return &target->waiting;
    return target && target->writing.content.bytes ? &target->writing : NULL;
}

Buffer writer_read(Writer *writer, const char *path, size_t limit, fc8_message *why)
{
    jobs_lock(writer->jobs);
    const Change *change = newest_change(writer, path);
    bool is_whole = change && !change->append && change->content.size <= limit;
    Buffer content = is_whole ? buffer_copy(&change->content) : (Buffer){0};
    jobs_unlock(writer->jobs);
    if (content.bytes)
        return content;
    if (change)
        writer_flush(writer);
    return files_read(path, limit, why);
}

void writer_hurry(Writer *writer)
{
    jobs_lock(writer->jobs);
    for (Target *target = writer->targets; target; target = target->next) {
        target->hurried = target->waiting.content.bytes != NULL;
        if (target->hurried)
            jobs_add(writer->jobs, &writer->job, JOB_NOW);
    }
    jobs_unlock(writer->jobs);
}

static bool is_busy(const Writer *writer)
{
    for (const Target *target = writer->targets; target; target = target->next)
        if (target->hurried || target->writing.content.bytes)
            return true;
    return false;
}

void writer_flush(Writer *writer)
{
    writer_hurry(writer);
    jobs_lock(writer->jobs);
    while (is_busy(writer))
        jobs_wait(writer->jobs);
    jobs_unlock(writer->jobs);
}

bool writer_take_failure(Writer *writer, fc8_message *why)
{
    jobs_lock(writer->jobs);
    bool is_news = writer->has_failed && !writer->has_told;
    if (is_news) {
        *why = writer->failure;
        writer->has_told = true;
    }
    jobs_unlock(writer->jobs);
    return is_news;
}

bool writer_has_lost(Writer *writer)
{
    jobs_lock(writer->jobs);
    bool has_lost = is_failing(writer);
    jobs_unlock(writer->jobs);
    return has_lost;
}

bool writer_take_kept(Writer *writer, KeptSave *kept)
{
    jobs_lock(writer->jobs);
    bool is_news = writer->kept.reason != KEEP_NOTHING;
    if (is_news)
        *kept = writer->kept;
    writer->kept.reason = KEEP_NOTHING;
    jobs_unlock(writer->jobs);
    return is_news;
}
