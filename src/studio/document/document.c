#include "studio/document/document.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Document *document_create(void)
{
    Document *document = calloc(1, sizeof *document);
    if (!document)
        return NULL;
    document->part_count = PART_FIRST_INCLUDE;
    fc8_cart *blank = fc8_cart_parse_code((const uint8_t *)"\n", 1, NULL, NULL);
    bool is_made = blank && document_set_part(document, PART_ROM, blank->rom, FC8_ROM_SIZE) &&
                   document_set_part(document, PART_LABEL, "", 0) &&
                   document_set_part(document, PART_CODE, "", 0);
    document->version = blank ? blank->version : 0;
    fc8_cart_free(blank);
    if (is_made)
        return document;
    document_free(document);
    return NULL;
}

void document_free(Document *document)
{
    if (!document)
        return;
    for (int part = 0; part < document->part_count; part++) {
        buffer_free(&document->parts[part].bytes);
        free(document->parts[part].name);
    }
    free(document->inclusions);
    history_free(&document->history);
    free(document);
}

bool document_set_part(Document *document, int part, const void *bytes, size_t size)
{
    document->parts[part].revision = ++document->revision;
    return buffer_set(&document->parts[part].bytes, bytes, size);
}

int document_add_include(Document *document, const char *name, const void *bytes, size_t size)
{
    int part = document->part_count;
    char *copy = part < MOST_PARTS ? strdup(name) : NULL;
    if (!copy || !document_set_part(document, part, bytes, size)) {
        free(copy);
        return -1;
    }
    document->parts[part].name = copy;
    return document->part_count++;
}

int document_find_include(const Document *document, const char *name)
{
    for (int part = PART_FIRST_INCLUDE; part < document->part_count; part++)
        if (!document->parts[part].is_dropped && strcmp(document->parts[part].name, name) == 0)
            return part;
    return -1;
}

// A part never gives room back, so undoing and redoing always have enough.
static Change apply(Document *document, const Splice *splice, bool is_undo)
{
    const Buffer *going = is_undo ? &splice->inserted : &splice->removed;
    const Buffer *coming = is_undo ? &splice->removed : &splice->inserted;
    Part *part = &document->parts[splice->part];
    uint8_t *at = part->bytes.bytes + splice->at;
    if (coming->size != going->size)
        memmove(at + coming->size, at + going->size,
                part->bytes.size - splice->at - going->size + 1);
    memcpy(at, coming->bytes, coming->size);
    part->bytes.size = part->bytes.size - going->size + coming->size;
    part->revision = ++document->revision;
    return (Change){.part = splice->part, .at = splice->at, .size = coming->size};
}

bool document_splice(Document *document, int part, size_t at, size_t removed, const void *bytes,
                     size_t size)
{
    Buffer *whole = &document->parts[part].bytes;
    assert(at + removed <= whole->size);
    if (removed == 0 && size == 0)
        return true;
    if (size > removed && (whole->size + size - removed > FC8_MAX_CODE_SIZE ||
                           !buffer_reserve(whole, size - removed)))
        return false;
    Splice splice = {.part = part, .at = at};
    buffer_append(&splice.removed, whole->bytes + at, removed);
    buffer_append(&splice.inserted, bytes, size);
    if (!history_add(&document->history, splice, document->editor))
        return false;
    apply(document, &splice, false);
    return true;
}

static bool splice_difference(Document *document, int part, size_t at, size_t removed,
                              const uint8_t *bytes, size_t size)
{
    const uint8_t *old = document->parts[part].bytes.bytes;
    for (; removed > 0 && size > 0 && old[at] == *bytes; removed--, size--)
        at++, bytes++;
    while (removed > 0 && size > 0 && old[at + removed - 1] == bytes[size - 1])
        removed--, size--;
    return document_splice(document, part, at, removed, bytes, size);
}

bool document_replace(Document *document, int part, const void *bytes, size_t size)
{
    return splice_difference(document, part, 0, document->parts[part].bytes.size, bytes, size);
}

bool document_write_rom(Document *document, size_t address, const void *bytes, size_t size)
{
    return splice_difference(document, PART_ROM, address, size, bytes, size);
}

bool document_poke(Document *document, size_t address, uint8_t value)
{
    return document_write_rom(document, address, &value, 1);
}

void document_end_step(Document *document)
{
    document->history.is_open = false;
}

void document_reopen_step(Document *document)
{
    UndoHistory *history = &document->history;
    history->is_open = history->done > 0 && history->done == history->count;
}

bool document_undo(Document *document, Change *change)
{
    UndoHistory *history = &document->history;
    if (history->done == 0)
        return false;
    const UndoStep *step = &history->steps[--history->done];
    for (size_t index = step->count; index-- > 0;)
        *change = apply(document, &step->splices[index], true);
    change->editor = step->editor;
    history->is_open = false;
    return true;
}

bool document_redo(Document *document, Change *change)
{
    UndoHistory *history = &document->history;
    if (history->done == history->count)
        return false;
    const UndoStep *step = &history->steps[history->done++];
    for (size_t index = 0; index < step->count; index++)
        *change = apply(document, &step->splices[index], false);
    change->editor = step->editor;
    return true;
}
