// While a studio has unsaved work, that is in fc8/recovery/ID.work in the home, and the studio
// holds the lock ID.work.lock. Work whose lock is free is therefore that of a studio that is gone.
#ifndef FC8_STUDIO_PROJECT_CLAIM_H
#define FC8_STUDIO_PROJECT_CLAIM_H

#include "platform/lock.h"
#include "storage/home.h"

#define CLAIM_ENDING ".work"

// Starts as all zeroes.
typedef struct {
    Path path; // of the work
    FileLock *lock;
} Claim;

Path claim_folder(const Home *home);
Path claim_unused_path(const Home *home);

bool claim_take(Claim *claim, Path path);
void claim_release(Claim *claim);
void claim_remove(Claim *claim); // the work too

#endif
