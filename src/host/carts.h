// Reads a cart's file, and the files that it includes.
#ifndef FC8_HOST_CARTS_H
#define FC8_HOST_CARTS_H

#include "fc8/cart.h"
#include "host/folder_cache.h"

// Returns a cart for fc8_cart_free(), or NULL and a reason that starts "FILE: " or "FILE:LINE: "
// unless the file cannot be read at all.
fc8_cart *carts_read(const char *path, fc8_message *why);

// The same from bytes and an includer of the caller's. `path` is for the reason.
fc8_cart *carts_parse(const char *path, const uint8_t *bytes, size_t size,
                      const fc8_includer *includer, fc8_message *why);

// A cart with no code and no data.
fc8_cart *carts_blank(fc8_message *why);

// The file that `#include name` means in a cart in `folder`, whether it exists or not. The cache
// may be NULL.
Path carts_include_path(FolderCache *cache, const char *folder, const char *name);

// Reads that file as an fc8_includer does, unless such a cart may not include it.
uint8_t *carts_read_include(const char *folder, const char *path, size_t *size, fc8_message *why);

// Whether the name ends in .lua, .p8, .p8l or .txt.
bool carts_names_text(const char *name);

#endif
