// What a cart keeps in the home from one run to the next. A replay carries the part of it that the
// cart read, and then stands in for the home.
#ifndef FC8_HOST_STORE_H
#define FC8_HOST_STORE_H

#include "host/path.h"
#include "host/replay/recorder.h"
#include "host/writer.h"

typedef enum { STORE_CARTDATA, STORE_OVERLAY, STORE_AREAS } StoreArea;

typedef struct {
    Writer *writer;
    Recorder *recorder;
    Path folders[STORE_AREAS];
    bool is_replayed; // nothing is read from the disk or written to it
    Shelf replayed;
} Store;

// A name may be any text: each area is one folder of escaped names. "" for too long a path.
Path store_path(const Store *store, StoreArea area, const char *name);

bool store_holds(Store *store, StoreArea area, const char *name);
Blob store_read(Store *store, StoreArea area, const char *name);
void store_write(Store *store, StoreArea area, const char *name, const void *bytes, size_t size,
                 bool append);

#endif
