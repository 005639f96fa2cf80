// The carts that a folder in the home belongs to: a file with a line for each, of its digest and
// its path. By it a cart that was renamed or moved finds what it kept.
#ifndef FC8_STORAGE_OWNERS_H
#define FC8_STORAGE_OWNERS_H

#include "storage/digest.h"
#include "storage/writer.h"

typedef struct {
    Path path; // in a resolved folder
    Digest digest;
} Owner;

// The closest last.
typedef enum {
    OWNERS_UNKNOWN, // there is no list
    OWNERS_OTHERS,
    OWNERS_GONE_NEIGHBOUR, // one is gone from the cart's folder, but had other content
    OWNERS_MOVED,          // one is gone, and had the cart's content
    OWNERS_LISTED,
} OwnersMatch;

// `match` gets the owner that the answer is about.
OwnersMatch owners_match(Writer *writer, const char *folder, const Owner *cart, Owner *match);

// Whether any cart on the list is still where it was.
bool owners_are_present(Writer *writer, const char *folder);

// Lists the cart with its present digest, or takes it off the list.
void owners_set(Writer *writer, const char *folder, const Owner *cart, bool is_owner);

bool owners_is_list(const char *name);

#endif
