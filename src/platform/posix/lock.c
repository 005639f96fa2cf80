#include "platform/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

struct FileLock {
    int file;
};

FileLock *lock_take(const char *path)
{
    int file = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (file < 0)
        return NULL;
    bool is_refused = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    FileLock *lock = is_refused ? NULL : malloc(sizeof *lock);
    if (lock)
        lock->file = file;
    else
        close(file);
    return lock;
}

void lock_release(FileLock *lock)
{
    if (lock)
        close(lock->file);
    free(lock);
}
