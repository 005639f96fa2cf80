// What one file holds of a document, and the way to and from its bytes. A file is known by the part
// that is its code. The cart's own also has the ROM and the label.
#ifndef FC8_STUDIO_DOCUMENT_CONTENT_H
#define FC8_STUDIO_DOCUMENT_CONTENT_H

#include "studio/document/document.h"

enum { CONTENT_PARTS = PART_FIRST_INCLUDE, NEW_CART_LINES_BEFORE = 3 };

// Starts as all zeroes.
typedef struct {
    Buffer parts[CONTENT_PARTS]; // PART_ROM, PART_LABEL and PART_CODE; an include has only the last
    int version;
    int lines_before;
    bool is_text; // a .p8 or an include, whose lines are kept when it is saved
} Content;

// The document's part for one of a content's, or -1.
static inline int content_part(int code_part, int index)
{
    if (index == PART_CODE)
        return code_part;
    return code_part == PART_CODE ? index : -1;
}

bool content_read_cart(Content *content, const char *path, const Buffer *file, fc8_message *why);
bool content_read_include(Content *content, const char *name, const Buffer *file, fc8_message *why);
void content_free(Content *content);

// The document's own bytes, until it next changes. Not to be freed.
Content content_view(const Document *document, int code_part);
bool content_copy(Content *copy, const Content *content);
bool content_equals(const Content *a, const Content *b);

// The text of a file that holds it, with all the lines of `old` that need not change. `name` is an
// include's, or NULL for a .p8. `old` may hold nothing, and so does the result if it fails.
Buffer content_write(const Content *content, const char *name, const Buffer *old, fc8_message *why);

#endif
