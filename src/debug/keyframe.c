#include "debug/keyframe.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_BYTES = 2048 };

typedef struct {
    int users;
    uint8_t bytes[PAGE_BYTES];
} Page;

struct Keyframe {
    size_t size, page_count;
    Page *pages[];
};

static size_t size_of_page(size_t size, size_t index)
{
    size_t rest = size - index * PAGE_BYTES;
    return rest < PAGE_BYTES ? rest : PAGE_BYTES;
}

static Page *page_for(const uint8_t *bytes, size_t size, Page *earlier, size_t *bytes_held)
{
    if (earlier && memcmp(earlier->bytes, bytes, size) == 0)
        return earlier;
    Page *page = calloc(1, sizeof *page);
    if (!page)
        return NULL;
    memcpy(page->bytes, bytes, size);
    *bytes_held += sizeof *page;
    return page;
}

Keyframe *keyframe_create(const Buffer *snapshot, const Keyframe *earlier, size_t *bytes_held)
{
    size_t count = (snapshot->size + PAGE_BYTES - 1) / PAGE_BYTES;
    Keyframe *keyframe = malloc(sizeof *keyframe + count * sizeof(Page *));
    if (!keyframe)
        return NULL;
    keyframe->size = snapshot->size;
    keyframe->page_count = 0;
    for (size_t index = 0; index < count; index++) {
        Page *page = page_for(
            snapshot->bytes + index * PAGE_BYTES, size_of_page(snapshot->size, index),
            earlier && index < earlier->page_count ? earlier->pages[index] : NULL, bytes_held);
        if (!page) {
            keyframe_free(keyframe, bytes_held);
            return NULL;
        }
        page->users++;
        keyframe->pages[keyframe->page_count++] = page;
    }
    return keyframe;
}

void keyframe_free(Keyframe *keyframe, size_t *bytes_held)
{
    for (size_t index = 0; keyframe && index < keyframe->page_count; index++) {
        if (--keyframe->pages[index]->users == 0) {
            free(keyframe->pages[index]);
            *bytes_held -= sizeof(Page);
        }
    }
    free(keyframe);
}

void keyframe_read(const Keyframe *keyframe, Buffer *snapshot)
{
    snapshot->size = keyframe->size;
    for (size_t index = 0; index < keyframe->page_count; index++)
        memcpy(snapshot->bytes + index * PAGE_BYTES, keyframe->pages[index]->bytes,
               size_of_page(keyframe->size, index));
}
