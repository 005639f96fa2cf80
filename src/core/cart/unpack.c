#include "core/cart/unpack.h"

#include "base/message.h"
#include "core/cart/pxa.h"

#include <stdlib.h>

#define OLD_MAGIC ":c:"

typedef struct {
    const uint8_t *stored;
    size_t bit, bit_count;
    char *code;
    size_t size, wanted;
    bool damaged;
} Unpacker;

static unsigned take(Unpacker *unpacker, unsigned count)
{
    if (unpacker->bit + count > unpacker->bit_count) {
        unpacker->damaged = true;
        return 0;
    }
    unsigned value = 0;
    for (unsigned i = 0; i < count; i++, unpacker->bit++)
        value |= (unpacker->stored[unpacker->bit / 8] >> unpacker->bit % 8 & 1U) << i;
    return value;
}

static void emit(Unpacker *unpacker, unsigned byte)
{
    if (unpacker->size < unpacker->wanted && !unpacker->damaged)
        unpacker->code[unpacker->size++] = (char)byte;
}

static void copy(Unpacker *unpacker, size_t offset, size_t length)
{
    if (offset == 0 || offset > unpacker->size) {
        unpacker->damaged = true;
        return;
    }
    for (; length > 0; length--)
        emit(unpacker, (uint8_t)unpacker->code[unpacker->size - offset]);
}

static void unpack_pxa_literal(Unpacker *unpacker, PxaRecent *recent)
{
    unsigned bits = PXA_MIN_RANK_BITS;
    while (bits <= PXA_MAX_RANK_BITS && take(unpacker, 1))
        bits++;
    unsigned rank = pxa_first_rank(bits) + take(unpacker, bits);
    if (rank > 255)
        unpacker->damaged = true;
    else
        emit(unpacker, pxa_recent_use(recent, rank));
}

static void unpack_pxa_block(Unpacker *unpacker)
{
    unsigned bits = 15;
    if (take(unpacker, 1))
        bits = take(unpacker, 1) ? 5 : 10;
    size_t offset = take(unpacker, bits) + 1;
    if (bits == 10 && offset == 1) {
        for (unsigned byte = take(unpacker, 8); byte; byte = take(unpacker, 8))
            emit(unpacker, byte);
        return;
    }
    size_t length = PXA_MIN_COPY;
    for (unsigned part = 7; part == 7; length += part)
        part = take(unpacker, 3);
    copy(unpacker, offset, length);
}

// Before 0.2.0: a byte is a common character, or says that a literal follows, or begins a copy.
static void unpack_old_step(Unpacker *unpacker)
{
    static const char common[] = "\n 0123456789abcdefghijklmnopqrstuvwxyz!#%(){}[]<>+=/*:;.,~_";
    const unsigned first_copy = sizeof common;
    unsigned byte = take(unpacker, 8);
    if (byte == 0) {
        emit(unpacker, take(unpacker, 8));
    } else if (byte < first_copy) {
        emit(unpacker, (uint8_t)common[byte - 1]);
    } else {
        size_t offset = (byte - first_copy) * 16 + take(unpacker, 4);
        copy(unpacker, offset, take(unpacker, 4) + 2);
    }
}

// Versions that wrote the old format added one of these for the players that had no _update60.
static void drop_fallback(char *code)
{
    static const char *const fallbacks[] = {
        "if(_update60)_update=function()_update60()_update60()end",
        "if(_update60)_update=function()_update60()_update_buttons()_update60()end",
    };
    for (size_t index = 0; index < sizeof fallbacks / sizeof *fallbacks; index++) {
        char *found = strstr(code, fallbacks[index]);
        if (found && strcmp(found, fallbacks[index]) == 0)
            *found = '\0';
    }
}

bool unpack_is_packed(const uint8_t *stored, size_t size)
{
    return size >= PXA_HEADER_SIZE && (memcmp(stored, PXA_MAGIC, PXA_MAGIC_SIZE) == 0 ||
                                       memcmp(stored, OLD_MAGIC, sizeof OLD_MAGIC) == 0);
}

static void unpack_all(Unpacker *unpacker)
{
    bool is_pxa = unpacker->stored[0] == 0;
    PxaRecent recent;
    pxa_recent_init(&recent);
    while (unpacker->size < unpacker->wanted && !unpacker->damaged) {
        if (!is_pxa)
            unpack_old_step(unpacker);
        else if (take(unpacker, 1))
            unpack_pxa_literal(unpacker, &recent);
        else
            unpack_pxa_block(unpacker);
    }
    if (!is_pxa)
        drop_fallback(unpacker->code);
}

char *unpack_code(const uint8_t *stored, size_t size, size_t *code_size, fc8_message *why)
{
    bool is_packed = unpack_is_packed(stored, size);
    Unpacker unpacker = {.stored = stored,
                         .bit = (size_t)PXA_HEADER_SIZE * 8,
                         .bit_count = size * 8,
                         .wanted = is_packed ? (size_t)(stored[4] << 8 | stored[5]) : size};
    unpacker.code = calloc(unpacker.wanted + 1, 1);
    if (!unpacker.code) {
        message_no_memory(why);
        return NULL;
    }
    if (is_packed)
        unpack_all(&unpacker);
    else
        memcpy(unpacker.code, stored, size);
    // The code ends at its first zero, and what follows that does not matter.
    *code_size = strlen(unpacker.code);
    if (unpacker.damaged && *code_size == unpacker.size) {
        free(unpacker.code);
        message_fail(why, "the cart's packed code is damaged or cut short");
        return NULL;
    }
    return unpacker.code;
}
