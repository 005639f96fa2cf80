// The lock is the file's handle, which shares writing with nobody.
#include "platform/lock.h"

#include "platform/windows/handles.h"

FileLock *lock_take(const char *path)
{
    HANDLE file = CreateFileW(wide_path(path).text, GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_ALWAYS, 0, NULL);
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

void lock_release(FileLock *lock)
{
    if (lock)
        handles_close(lock);
}
