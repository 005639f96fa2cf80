#include "host/files.h"

#include "host/message.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// `expected` is only a hint: a pipe has no size, and a file may grow.
static uint8_t *read_to_end(int file, size_t expected, size_t limit, size_t *size)
{
    uint8_t *bytes = NULL;
    *size = 0;
    for (size_t room = expected + 1; *size <= limit; room = 2 * room + 4096) {
        uint8_t *grown = realloc(bytes, room + 1);
        ssize_t count = -1;
        bytes = grown ? grown : bytes;
        while (grown && *size < room && (count = read(file, bytes + *size, room - *size)) > 0)
            *size += (size_t)count;
        if (count < 0)
            break;
        if (count == 0 && *size <= limit) {
            bytes[*size] = '\0';
            return bytes;
        }
    }
    free(bytes);
    return NULL;
}

static uint8_t *read_file(const char *path, bool may_be_pipe, size_t limit, size_t *size,
                          fc8_message *why)
{
    // Without O_NONBLOCK, opening a pipe waits for its other end.
    int file = open(path, O_RDONLY | O_CLOEXEC | (may_be_pipe ? 0 : O_NONBLOCK));
    struct stat status = {0};
    bool is_open = file >= 0 && fstat(file, &status) == 0;
    bool is_right_kind = may_be_pipe || S_ISREG(status.st_mode);
    *size = (uint64_t)status.st_size > limit ? limit + 1 : 0;
    uint8_t *bytes = NULL;
    if (is_open && is_right_kind && *size == 0)
        bytes = read_to_end(file, (size_t)status.st_size, limit, size);
    if (is_open && !is_right_kind)
        message_fail(why, "%s is not a regular file", path);
    else if (*size > limit)
        message_fail(why, "%s is larger than the limit of %zu KiB", path, limit >> 10);
    else if (!bytes)
        message_fail(why, "cannot read %s: %s", path, strerror(errno));
    if (file >= 0)
        close(file);
    return bytes;
}

uint8_t *files_read(const char *path, size_t limit, size_t *size, fc8_message *why)
{
    return read_file(path, false, limit, size, why);
}

Blob files_read_blob(const char *path, size_t limit, fc8_message *why)
{
    size_t size = 0;
    uint8_t *bytes = files_read(path, limit, &size, why);
    return (Blob){bytes, bytes ? size : 0};
}

Blob files_read_or_empty(const char *path, size_t limit, fc8_message *why)
{
    if (files_exist(path))
        return files_read_blob(path, limit, why);
    Blob empty = {0};
    if (!blob_set(&empty, "", 0))
        message_fail(why, "out of memory");
    return empty;
}

bool files_holds(const char *path, const Blob *content)
{
    fc8_message why;
    Blob present = files_read_blob(path, content->size, &why);
    bool is_same = blob_equals(&present, content->bytes, content->size);
    blob_free(&present);
    return is_same;
}

uint8_t *files_read_input(const char *path, size_t limit, size_t *size, fc8_message *why)
{
    return read_file(path, true, limit, size, why);
}

bool files_make_folder(const char *path)
{
    if (files_is_folder(path))
        return true;
    Path partial = path_format("%s/", path);
    for (char *slash = partial.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(partial.text, 0777) != 0 && errno != EEXIST && !files_is_folder(partial.text))
            return false;
        *slash = '/';
    }
    return files_is_folder(path);
}

bool files_exist(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

Path files_first_unused(const char *path, const char *word)
{
    for (int number = 1;; number++) {
        Path numbered = path_format("%s.%s-%d", path, word, number);
        if (!files_exist(numbered.text))
            return numbered;
    }
}

bool files_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool files_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

int64_t files_modified(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    // Wraps past the year 2262.
    return (int64_t)((uint64_t)status.st_mtim.tv_sec * FILES_SECOND +
                     (uint64_t)status.st_mtim.tv_nsec);
}

bool files_are_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
