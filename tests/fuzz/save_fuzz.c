// A .p8d.txt, which keeps its values when written again, and a slot's file but for its state.
#include "storage/saves/cartdata_file.h"
#include "storage/slots/slot.h"
#include "storage/slots/slot_notes.h"

#include <stdlib.h>
#include <string.h>

static void try_slot(const Buffer *file)
{
    SlotPreview preview;
    fc8_message why;
    size_t start = slot_unpack(file, &preview, &why);
    if (start > file->size)
        abort();
    for (size_t i = 0; start > 0 && i < FC8_PIXELS; i++)
        if (preview.thumbnail[i] >= FC8_COLOURS)
            abort();
}

// The input as the notes of a slot. Those that can be read are the same when written again.
static void try_notes(const Buffer *text)
{
    static const uint8_t state[16] = {[12] = sizeof state};
    static const SlotPreview preview;
    Buffer file = slot_pack(&preview, state, sizeof state);
    Buffer again = buffer_copy(&file);
    SlotNotes first = {0};
    SlotNotes second = {0};
    if (buffer_append(&file, text->bytes, text->size) && slot_notes_read(&file, &first, "a.p8") &&
        slot_notes_append(&again, &first, "a.p8") &&
        (!slot_notes_read(&again, &second, "a.p8") || second.played != first.played ||
         second.manifest.count != first.manifest.count))
        abort();
    manifest_free(&first.manifest);
    manifest_free(&second.manifest);
    buffer_free(&file);
    buffer_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Buffer file = {0};
    if (!buffer_set(&file, bytes, size))
        return 0;
    try_slot(&file);
    try_notes(&file);
    uint8_t first[FC8_CARTDATA_SIZE];
    uint8_t second[FC8_CARTDATA_SIZE];
    char text[CARTDATA_TEXT_SIZE + 1] = "";
    fc8_message why;
    if (cartdata_read(first, &file, &why)) {
        cartdata_format(text, first);
        if (!cartdata_read(second, &BUFFER_VIEW(text, CARTDATA_TEXT_SIZE), &why) ||
            memcmp(first, second, sizeof first) != 0)
            abort();
    }
    buffer_free(&file);
    return 0;
}
