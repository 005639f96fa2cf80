// Work that would stall a frame. A queue runs its jobs one at a time on a thread of its own. Where
// there is no thread they run inline: those that are due, whenever the owner unlocks or waits.
//
// The queue's lock also guards whatever its owner shares with the jobs.
#ifndef FC8_PLATFORM_JOBS_H
#define FC8_PLATFORM_JOBS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct JobQueue JobQueue;

// The owner keeps it in memory while it is queued, and sets only the first two fields.
typedef struct Job {
    void (*run)(void *user); // called with the lock held; it unlocks for its slow part
    void *user;
    struct Job *next;
    int64_t due_ms;
} Job;

// Returns NULL if there is no memory. The thread starts with the first job.
JobQueue *jobs_open(void);

// Waits for the job that is running, and drops the rest. The queue may be NULL.
void jobs_close(JobQueue *queue);

void jobs_lock(JobQueue *queue);
void jobs_unlock(JobQueue *queue);

// All below need the lock. Adding a job that is queued already moves it.

// Due at a time of clock_ms(), after those that are due by then.
enum { JOB_NOW = 0 };
void jobs_add(JobQueue *queue, Job *job, int64_t due_ms);
void jobs_add_first(JobQueue *queue, Job *job);
void jobs_remove(JobQueue *queue, Job *job);

// Whether it has found that there is no thread, which it does with its first job.
bool jobs_run_inline(const JobQueue *queue);

// Until a job has ended, or for less: call it in a loop on what the jobs are to bring about.
void jobs_wait(JobQueue *queue);

#endif
