// What stat(4) reads: the text that the player last pasted or that the cart last copied.
#ifndef FC8_CORE_MACHINE_CLIPBOARD_H
#define FC8_CORE_MACHINE_CLIPBOARD_H

#include "base/stream.h"

enum { CLIPBOARD_SIZE = 0x10000 };

typedef struct {
    size_t size;
    char text[CLIPBOARD_SIZE]; // P8SCII
} Clipboard;

// These return false where the text was too long, and only its start is kept.
bool clipboard_copy(Clipboard *clipboard, const char *p8scii, size_t size);
bool clipboard_paste(Clipboard *clipboard, const char *utf8);

void clipboard_stream(Clipboard *clipboard, Stream *stream);

#endif
