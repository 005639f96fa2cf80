// From a document to the cart that runs, and from that cart's errors back to the document.
#ifndef FC8_STUDIO_DOCUMENT_DERIVE_H
#define FC8_STUDIO_DOCUMENT_DERIVE_H

#include "studio/document/document.h"

// For fc8_cart_free(). It reads no file: includes come from the parts. Its origins have the lines
// that saved files would. If it fails, `line` is the failing #include's, or 0; it may be NULL.
fc8_cart *document_derive(const Document *document, int *line, fc8_message *why);

typedef struct {
    int part;
    size_t at; // the line's start
    int line;  // in the part, from 1
} CodePlace;

// Where a derived cart's file and line are. The cart's own file is NULL or "". A line past the end
// is the last. False if there is no such file.
bool document_locate(const Document *document, const char *file, int line, CodePlace *place);

// The way back: the line of its file that holds a part's byte. The file is the part's name.
int document_file_line(const Document *document, int part, size_t at);

#endif
