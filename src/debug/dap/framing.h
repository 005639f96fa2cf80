// Cuts a stream into the protocol's messages, each of which follows a Content-Length header.
#ifndef FC8_DEBUG_DAP_FRAMING_H
#define FC8_DEBUG_DAP_FRAMING_H

#include "base/buffer.h"

enum { FRAMING_MAX_BODY = 1 << 20 };

// Starts as all zeroes.
typedef struct {
    Buffer input;
    size_t used;
    bool has_header;
    size_t body_size;
    bool is_lost; // after a fault, all is passed over up to the next good header
} Framing;

typedef enum { FRAMING_WAITING, FRAMING_BODY, FRAMING_BAD_HEADER, FRAMING_OVERSIZED } FramingResult;

void framing_add(Framing *framing, const void *bytes, size_t size);

// For FRAMING_BODY, it sets `body` to a copy.
FramingResult framing_next(Framing *framing, Buffer *body);

void framing_free(Framing *framing);

#endif
