// What jobs.c needs of a system: one background thread, with a lock and a way to wait.
#ifndef FC8_PLATFORM_THREAD_H
#define FC8_PLATFORM_THREAD_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Thread Thread;

// Returns NULL if there is no memory. Destroying one that was started waits for it to end.
Thread *thread_create(void);
void thread_destroy(Thread *thread);

// False where there is no thread to be had. The rest work all the same.
bool thread_start(Thread *thread, void (*run)(void *user), void *user);

void thread_lock(Thread *thread);
void thread_unlock(Thread *thread);

// Lets go of the lock until thread_wake(), or until clock_ms() reaches the deadline. It may also
// return for no reason.
#define THREAD_NO_DEADLINE INT64_MAX
void thread_wait(Thread *thread, int64_t deadline_ms);
void thread_wake(Thread *thread);

#endif
