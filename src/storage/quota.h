// How much a cart may write in one run.
#ifndef FC8_STORAGE_QUOTA_H
#define FC8_STORAGE_QUOTA_H

#include "fc8/cart.h"

enum { QUOTA_FILES = 256, QUOTA_BYTES = 64 << 20 };

typedef struct {
    struct {
        char *name;
        size_t size;
    } files[QUOTA_FILES];
    size_t count, bytes;
    bool has_refused; // the last charge
} Quota;

// Counts a write, or refuses it. Replacing a file gives back what it took.
bool quota_charge(Quota *quota, const char *name, size_t size, bool append, fc8_message *why);

// Whether this run has written the file.
bool quota_holds(const Quota *quota, const char *name);
void quota_free(Quota *quota);

#endif
