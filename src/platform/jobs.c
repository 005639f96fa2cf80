#include "platform/jobs.h"

#include "platform/clock.h"
#include "platform/thread.h"

#include <stdlib.h>

typedef enum { RUNNER_UNTRIED, RUNNER_THREAD, RUNNER_INLINE } Runner;

struct JobQueue {
    Thread *thread;
    Runner runner;
    Job *first; // in order of due time
    bool is_running, is_closing;
};

JobQueue *jobs_open(void)
{
    JobQueue *queue = calloc(1, sizeof *queue);
    if (queue && (queue->thread = thread_create()))
        return queue;
    free(queue);
    return NULL;
}

void jobs_close(JobQueue *queue)
{
    if (!queue)
        return;
    thread_lock(queue->thread);
    queue->is_closing = true;
    thread_wake(queue->thread);
    thread_unlock(queue->thread);
    thread_destroy(queue->thread);
    free(queue);
}

// A job may free itself.
static bool run_due_job(JobQueue *queue)
{
    Job *job = queue->first;
    if (!job || job->due_ms > clock_ms())
        return false;
    queue->first = job->next;
    queue->is_running = true;
    job->run(job->user);
    queue->is_running = false;
    thread_wake(queue->thread);
    return true;
}

static void run_or_sleep(JobQueue *queue)
{
    if (!run_due_job(queue))
        thread_wait(queue->thread, queue->first ? queue->first->due_ms : THREAD_NO_DEADLINE);
}

static void run_until_closed(void *user)
{
    JobQueue *queue = user;
    thread_lock(queue->thread);
    while (!queue->is_closing)
        run_or_sleep(queue);
    thread_unlock(queue->thread);
}

void jobs_lock(JobQueue *queue)
{
    thread_lock(queue->thread);
}

void jobs_unlock(JobQueue *queue)
{
    while (queue->runner == RUNNER_INLINE && !queue->is_running && run_due_job(queue)) {
    }
    thread_unlock(queue->thread);
}

void jobs_remove(JobQueue *queue, Job *job)
{
    for (Job **link = &queue->first; *link; link = &(*link)->next) {
        if (*link == job) {
            *link = job->next;
            return;
        }
    }
}

static void insert(JobQueue *queue, Job **link, Job *job, int64_t due_ms)
{
    job->due_ms = due_ms;
    job->next = *link;
    *link = job;
    if (queue->runner == RUNNER_UNTRIED)
        queue->runner =
            thread_start(queue->thread, run_until_closed, queue) ? RUNNER_THREAD : RUNNER_INLINE;
    thread_wake(queue->thread);
}

void jobs_add(JobQueue *queue, Job *job, int64_t due_ms)
{
    jobs_remove(queue, job);
    Job **link = &queue->first;
    while (*link && (*link)->due_ms <= due_ms)
        link = &(*link)->next;
    insert(queue, link, job, due_ms);
}

void jobs_add_first(JobQueue *queue, Job *job)
{
    jobs_remove(queue, job);
    insert(queue, &queue->first, job, JOB_NOW);
}

bool jobs_run_inline(const JobQueue *queue)
{
    return queue->runner == RUNNER_INLINE;
}

void jobs_wait(JobQueue *queue)
{
    if (queue->runner == RUNNER_INLINE)
        run_or_sleep(queue);
    else
        thread_wait(queue->thread, THREAD_NO_DEADLINE);
}
