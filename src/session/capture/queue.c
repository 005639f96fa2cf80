#include "session/capture/queue.h"

#include "base/message.h"
#include "platform/files.h"
#include "platform/jobs.h"
#include "session/capture/gif.h"
#include "session/capture/screenshot.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_JOBS = 16,
    MAX_WAITING_SIZE = 64 << 20,
    MAX_NOTICES = 8,
    MAX_GIF_SIZE = 64 << 20,
    RATION = 256 << 20,
};

typedef struct {
    Job job;
    CaptureQueue *queue;
    CaptureJob capture;
} Waiting;

struct CaptureQueue {
    Path folders[CAPTURE_PLACES];
    bool is_patient;

    // The jobs' own.
    NameHistory histories[CAPTURE_PLACES][CAPTURE_KINDS];
    size_t rationed_size;

    JobQueue *jobs; // its lock guards all below
    Waiting waiting[MAX_JOBS];
    size_t added, saved, waiting_size;
    fc8_message notices[MAX_NOTICES];
    size_t notice_count;
};

CaptureQueue *capture_queue_open(const char *desktop, const char *cart_folder, bool is_patient)
{
    CaptureQueue *queue = calloc(1, sizeof *queue);
    if (!queue || !(queue->jobs = jobs_open())) {
        free(queue);
        return NULL;
    }
    queue->folders[CAPTURE_ON_DESKTOP] = path_format("%s", desktop);
    queue->folders[CAPTURE_BESIDE_CART] = path_format("%s", cart_folder);
    queue->is_patient = is_patient;
    return queue;
}

static void drop_first_notice(CaptureQueue *queue)
{
    memmove(queue->notices, queue->notices + 1, --queue->notice_count * sizeof *queue->notices);
}

void capture_queue_notify(CaptureQueue *queue, const char *format, ...)
{
    fc8_message notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.text, sizeof notice.text, format, arguments);
    va_end(arguments);
    message_make_plain(notice.text);

    jobs_lock(queue->jobs);
    if (queue->notice_count == MAX_NOTICES)
        drop_first_notice(queue);
    queue->notices[queue->notice_count++] = notice;
    jobs_unlock(queue->jobs);
}

bool capture_queue_take_notice(CaptureQueue *queue, fc8_message *notice)
{
    jobs_lock(queue->jobs);
    bool found = queue->notice_count > 0;
    if (found) {
        *notice = queue->notices[0];
        drop_first_notice(queue);
    }
    jobs_unlock(queue->jobs);
    return found;
}

static void free_job(CaptureJob *job)
{
    video_free(job->video);
    free(job->bytes);
}

// Puts the file in place of the job's bytes.
static bool encode(CaptureJob *job, fc8_message *why)
{
    if (job->kind == CAPTURE_GIF) {
        Gif *gif = gif_begin(job->scale, MAX_GIF_SIZE);
        gif_add(gif, job->video, 0);
        job->bytes = gif_finish(gif, &job->size, why);
        return job->bytes != NULL;
    }
    if (job->kind == CAPTURE_PNG) {
        uint8_t *pixels = job->bytes;
        job->bytes = screenshot_encode(pixels, job->scale, &job->size);
        free(pixels);
    }
    return job->bytes || message_no_memory(why);
}

static bool take_ration(CaptureQueue *queue, size_t size, fc8_message *why)
{
    if (size > RATION - queue->rationed_size)
        return message_fail(why, "the cart's captures pass the limit of %d MiB", RATION >> 20);
    queue->rationed_size += size;
    return true;
}

static void save(CaptureQueue *queue, CaptureJob job)
{
    static const char extensions[CAPTURE_KINDS][5] = {".png", ".gif", ".wav"};
    Path path = name_choose(&queue->histories[job.place][job.kind], queue->folders[job.place].text,
                            &job.name, extensions[job.kind], job.may_replace);
    fc8_message why;
    if (!encode(&job, &why) || (job.is_rationed && !take_ration(queue, job.size, &why)))
        capture_queue_notify(queue, "cannot save %s: %s", path_name(path.text), why.text);
    else if (!files_replace(path.text, job.bytes, job.size, &why))
        capture_queue_notify(queue, "%s", why.text);
    else
        capture_queue_notify(queue, "saved %s", path_name(path.text));
    free_job(&job);
}

static void save_waiting(void *user)
{
    const Waiting *waiting = user;
    CaptureQueue *queue = waiting->queue;
    jobs_unlock(queue->jobs);
    save(queue, waiting->capture);
    jobs_lock(queue->jobs);
    queue->waiting_size -= waiting->capture.size;
    queue->saved++;
}

static bool is_full(const CaptureQueue *queue)
{
    return queue->added - queue->saved == MAX_JOBS || queue->waiting_size > MAX_WAITING_SIZE;
}

static bool enqueue(CaptureQueue *queue, const CaptureJob *job)
{
    jobs_lock(queue->jobs);
    while (queue->is_patient && is_full(queue))
        jobs_wait(queue->jobs);
    bool has_room = !is_full(queue);
    if (has_room) {
        Waiting *waiting = &queue->waiting[queue->added++ % MAX_JOBS];
        *waiting = (Waiting){{.run = save_waiting, .user = waiting}, queue, *job};
        queue->waiting_size += job->size;
        jobs_add(queue->jobs, &waiting->job, JOB_NOW);
    }
    jobs_unlock(queue->jobs);
    return has_room;
}

void capture_queue_add(CaptureQueue *queue, CaptureJob job)
{
    if (job.video)
        job.size = job.video->count * sizeof(VideoPicture);
    bool is_ready = job.video || job.bytes;
    if (is_ready && enqueue(queue, &job))
        return;
    capture_queue_notify(queue, "capture skipped: %s",
                         is_ready ? "earlier ones are still being saved" : "out of memory");
    free_job(&job);
}

void capture_queue_close(CaptureQueue *queue, const Terminal *terminal)
{
    jobs_lock(queue->jobs);
    while (queue->saved != queue->added)
        jobs_wait(queue->jobs);
    jobs_unlock(queue->jobs);
    for (fc8_message notice; capture_queue_take_notice(queue, &notice);)
        terminal_report(terminal, "%s", notice.text);
    jobs_close(queue->jobs);
    free(queue);
}
