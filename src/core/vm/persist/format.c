#include "core/vm/persist/format.h"

#include "base/little_endian.h"
#include "core/vm/objects.h"

#include <stdlib.h>
#include <zlib.h>

void object_list_add(ObjectList *list, void *object)
{
    if (list->count == list->room) {
        size_t room = 2 * list->room + 1024;
        GCObject **at = realloc(list->at, room * sizeof(GCObject *));
        if (!at) {
            list->failed = true;
            return;
        }
        list->at = at;
        list->room = room;
    }
    list->at[list->count++] = object;
}

void object_list_add_compiled(ObjectList *list, const Vm *vm)
{
    TValue chunk = table_get_int(vm_roots(vm), ROOT_CHUNK);
    object_list_add(list, G(vm->thread)->mainthread);
    object_list_add(list, vm->globals);
    object_list_add(list, clLvalue(&chunk));
    object_list_add(list, clLvalue(&chunk)->upvals[0]);
    for (int index = 0; index < vm->function_count; index++) {
        const Proto *function = vm->functions[index];
        for (int constant = 0; constant < function->sizek; constant++)
            if (ttislngstring(&function->k[constant]))
                object_list_add(list, gcvalue(&function->k[constant]));
    }
}

static uint32_t hash_word(uint32_t hash, uint32_t word)
{
    uint8_t bytes[4];
    store32(bytes, word);
    return (uint32_t)crc32(hash, bytes, sizeof bytes);
}

uint32_t format_function_hash(const Proto *function)
{
    uint32_t hash = hash_word(0, function->numparams | (uint32_t)function->is_vararg << 8 |
                                     (uint32_t)function->maxstacksize << 16);
    for (int index = 0; index < function->sizecode; index++)
        hash = hash_word(hash, function->code[index]);
    for (int index = 0; index < function->sizeupvalues; index++)
        hash = hash_word(hash, function->upvalues[index].idx |
                                   (uint32_t)function->upvalues[index].instack << 8);
    for (int index = 0; index < function->sizek; index++) {
        TValue constant = function->k[index];
        if (value_is_string(constant))
            hash = (uint32_t)crc32(hash, (const Bytef *)value_text(constant),
                                   (uInt)value_text_size(constant));
        else
            hash = hash_word(hash, (uint32_t)value_number(constant));
    }
    return hash;
}

void format_stream_counters(Vm *vm, Stream *stream)
{
    enum { MOST_BYTES = 1 << 28 };
    int64_t used =
        stream_number(stream, meter_used(&vm->meter), -METER_MOST_CYCLES, METER_MOST_CYCLES);
    if (stream_is_loading(stream))
        vm->meter = (Meter){.due = used};
    STREAM_FIELD(stream, vm->meter.system, -METER_MOST_CYCLES, METER_MOST_CYCLES);
    STREAM_FIELD(stream, vm->heap.charged, 0, MOST_BYTES);
    STREAM_FIELD(stream, vm->heap.collect_at, 0, MOST_BYTES);
    STREAM_FIELD(stream, vm->heap.live, 0, MOST_BYTES);
    STREAM_FIELD(stream, vm->heap.frames_since_collection, 0, MOST_BYTES);
    STREAM_FIELD(stream, vm->heap.has_weak_tables, false, true);
    STREAM_FIELD(stream, G(vm->thread)->serial, 0, UINT32_MAX);
    if (stream->version >= 2)
        STREAM_FIELD(stream, vm->heap.is_garbage_watched, false, true);
}
