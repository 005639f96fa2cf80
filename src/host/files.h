// Whole files: read within a bound, and replaced so that a crash leaves the old or the new.
#ifndef FC8_HOST_FILES_H
#define FC8_HOST_FILES_H

#include "fc8/cart.h"
#include "host/blob.h"
#include "host/path.h"

enum { FILES_CART_LIMIT = FC8_MAX_FILE_SIZE, FILES_SECOND = 1000000000 };

// Returns a regular file's bytes from malloc(), with a zero after them, or NULL and the reason.
uint8_t *files_read(const char *path, size_t limit, size_t *size, fc8_message *why);

// As files_read(), with a size of 0 after a failure.
Blob files_read_blob(const char *path, size_t limit, fc8_message *why);
Blob files_read_or_empty(const char *path, size_t limit, fc8_message *why); // if it is missing
bool files_holds(const char *path, const Blob *content);

// For a file that the user named: as files_read(), but a pipe will do.
uint8_t *files_read_input(const char *path, size_t limit, size_t *size, fc8_message *why);

// Writes a neighbour, syncs it and renames it into place. Makes the folders on the way. A link is
// replaced and not followed, as befits a name that a cart chose.
bool files_replace(const char *path, const void *bytes, size_t size, fc8_message *why);

// The last word before a file is replaced, when all the slow work is done.
typedef struct {
    void *user;
    bool (*allows)(void *user, fc8_message *why);
} ReplaceCheck;

// For a file of the home: as files_replace(), but a link stays, and the file that it leads to is
// replaced. The check may be NULL.
bool files_save(const char *path, const void *bytes, size_t size, const ReplaceCheck *check,
                fc8_message *why);

// Makes the folders on the way, and follows no link at the end.
bool files_append(const char *path, const void *bytes, size_t size, fc8_message *why);

// For a file that the user named: as files_save(), but into devices too.
bool files_write_output(const char *path, const void *bytes, size_t size, fc8_message *why);

bool files_make_folder(const char *path);
bool files_exist(const char *path);
bool files_is_file(const char *path);
bool files_is_folder(const char *path);

// In nanoseconds of Unix time, or 0 where there is no such file.
int64_t files_modified(const char *path);
void files_set_modified(const char *path, int64_t time);

// By identity and not by name, since a card's file system ignores letter case.
bool files_are_same(const char *a, const char *b);

// PATH.WORD-N, with the lowest N from 1 that names no file.
Path files_first_unused(const char *path, const char *word);

#endif
