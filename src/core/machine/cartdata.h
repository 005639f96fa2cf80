// The 256 bytes at RAM_CARTDATA that outlast a run.
#ifndef FC8_CORE_MACHINE_CARTDATA_H
#define FC8_CORE_MACHINE_CARTDATA_H

#include "base/stream.h"
#include "core/memory/ram.h"
#include "core/vm/builtin.h"
#include "fc8/host.h"

enum { CARTDATA_ID_LENGTH = 64, CARTDATA_MAX_IDS = 4 };

typedef struct {
    char ids[CARTDATA_MAX_IDS][CARTDATA_ID_LENGTH + 1]; // those used since the cart began
    int id_count;
    int open; // which of them, unless there are none
} Cartdata;

// Hands the data to the host if it has changed.
void cartdata_flush(Machine *machine);

bool cartdata_is_valid_id(const char *id);

// Reads the data into memory, and returns whether the host had any. One id too many fails the cart.
bool cartdata_open(Machine *machine, const char *id);

// NULL for an index out of range.
uint8_t *cartdata_number_at(Ram *ram, int index);

void cartdata_stream(Cartdata *cartdata, Stream *stream);

#endif
