// A cart as its author wrote it. Every change goes through document_splice(), and so can be undone.
#ifndef FC8_STUDIO_DOCUMENT_DOCUMENT_H
#define FC8_STUDIO_DOCUMENT_DOCUMENT_H

#include "fc8/host.h"
#include "studio/document/history.h"

enum {
    PART_ROM,   // FC8_ROM_SIZE bytes
    PART_LABEL, // FC8_LABEL_SIZE indices into fc8_palette, or no bytes
    PART_CODE,  // P8SCII with "\n" between lines, its #include lines, and "-->8" between tabs
    PART_FIRST_INCLUDE, // the included files, as P8SCII too
    MOST_PARTS = PART_FIRST_INCLUDE + FC8_MAX_INCLUDES,
};

typedef struct {
    Buffer bytes;      // never NULL
    char *name;        // of an included file, as its #include spells it
    uint64_t revision; // the document's when this part last changed
    int lines_before;  // the code, in its file
    bool is_dropped;   // no line includes it now
} Part;

// Where an #include leads. Two names may lead to one part, and a cart may include itself.
typedef struct {
    char name[FC8_NAME_SIZE]; // P8SCII
    int part;                 // or -1
    fc8_message fault;        // why there is none
} Inclusion;

typedef struct {
    Part parts[MOST_PARTS];
    int part_count;        // it only grows, so that the history's numbers hold
    Inclusion *inclusions; // as the project last found them
    size_t inclusion_count;
    int version; // of the cart's format
    UndoHistory history;
    int editor;        // the one on show, for the steps that are made now
    uint64_t revision; // grows with every change, and with undoing one
} Document;

// An empty cart's, or NULL if there is no memory.
Document *document_create(void);
void document_free(Document *document);

// These two are for reading a file, and are no edits. Adding returns the new part, or -1.
bool document_set_part(Document *document, int part, const void *bytes, size_t size);
int document_add_include(Document *document, const char *name, const void *bytes, size_t size);

// The part of the included file with that name, or -1.
int document_find_include(const Document *document, const char *name);

static inline const uint8_t *document_rom(const Document *document)
{
    return document->parts[PART_ROM].bytes.bytes;
}

// Replaces `removed` bytes from `at` on, with bytes that are not the document's own. It joins the
// open step, or begins one. False, with nothing changed, if there is no memory or a text would pass
// FC8_MAX_CODE_SIZE.
bool document_splice(Document *document, int part, size_t at, size_t removed, const void *bytes,
                     size_t size);

// Only the bytes from the first to the last that differ are spliced; if none do, it is no edit.
bool document_replace(Document *document, int part, const void *bytes, size_t size);
bool document_write_rom(Document *document, size_t address, const void *bytes, size_t size);
bool document_poke(Document *document, size_t address, uint8_t value);

// The next edit begins a step of its own. Reopening lets it join the last one after all, as the
// letters of a word do; it does nothing after an undo.
void document_end_step(Document *document);
void document_reopen_step(Document *document);

// Where a step was undone or redone, for its editor to show.
typedef struct {
    int editor;
    int part;
    size_t at, size; // what is there now
} Change;

// False if there is no such step.
bool document_undo(Document *document, Change *change);
bool document_redo(Document *document, Change *change);

#endif
