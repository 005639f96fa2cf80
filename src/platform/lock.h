// A file that one program holds until it lets go or ends, however it ends. In a page, and on a file
// system that has no locks, nobody is refused.
#ifndef FC8_PLATFORM_LOCK_H
#define FC8_PLATFORM_LOCK_H

typedef struct FileLock FileLock;

// Makes the file, in a folder that exists. NULL if another has it, or it cannot be made.
FileLock *lock_take(const char *path);

// Leaves the file. The lock may be NULL.
void lock_release(FileLock *lock);

#endif
