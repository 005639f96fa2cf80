#include "core/cart/pack.h"

#include "core/cart/pack_search.h"
#include "core/cart/pxa.h"

#include <stdlib.h>

typedef struct {
    uint8_t *bytes;
    size_t bit;
    PxaRecent recent;
} Packer;

static void put(Packer *packer, unsigned value, unsigned count)
{
    for (unsigned i = 0; i < count; i++, packer->bit++)
        packer->bytes[packer->bit / 8] |= (uint8_t)((value >> i & 1) << packer->bit % 8);
}

static void put_literal(Packer *packer, uint8_t byte)
{
    unsigned rank = pxa_rank_of(&packer->recent, byte);
    unsigned bits = pxa_rank_bits(rank);
    pxa_recent_use(&packer->recent, rank);
    put(packer, ~0U, 1 + bits - PXA_MIN_RANK_BITS);
    put(packer, 0, 1);
    put(packer, rank - pxa_first_rank(bits), bits);
}

static void put_offset(Packer *packer, int reach, unsigned offset)
{
    put(packer, 0, 1);
    put(packer, reach < 2, 1);
    if (reach < 2)
        put(packer, reach == 0, 1);
    put(packer, offset - 1, match_offset_bits(reach));
}

static void put_step(Packer *packer, PackStep step, const uint8_t *text, const Matches *matches)
{
    if (step.kind == STEP_LITERAL) {
        put_literal(packer, text[0]);
    } else if (step.kind == STEP_COPY) {
        put_offset(packer, step.reach, matches->within[step.reach].offset);
        for (int rest = step.length - PXA_MIN_COPY; rest >= 0; rest -= 7)
            put(packer, rest < 7 ? (unsigned)rest : 7, 3);
    } else {
        put_offset(packer, 1, 1);
        for (size_t i = 0; i < step.length; i++)
            put(packer, text[i], 8);
        put(packer, 0, 8);
    }
}

static uint8_t *pack_once(const uint8_t *code, size_t size, const Matches *matches,
                          unsigned raw_price, size_t *packed_size)
{
    PackStep *steps = calloc(size + 1, sizeof *steps);
    uint32_t most_bits = steps ? pack_search(code, size, matches, raw_price, steps) : 0;
    Packer packer = {.bytes = most_bits ? calloc(most_bits / 8 + 1, 1) : NULL,
                     .bit = (size_t)PXA_HEADER_SIZE * 8};
    if (packer.bytes) {
        pxa_recent_init(&packer.recent);
        for (size_t at = 0; at < size; at += steps[at].length)
            put_step(&packer, steps[at], code + at, &matches[at]);
        *packed_size = (packer.bit + 7) / 8;
        const uint8_t sizes[] = {(uint8_t)(size >> 8), (uint8_t)size, (uint8_t)(*packed_size >> 8),
                                 (uint8_t)*packed_size};
        memcpy(packer.bytes, PXA_MAGIC, PXA_MAGIC_SIZE);
        memcpy(packer.bytes + PXA_MAGIC_SIZE, sizes, sizeof sizes);
    }
    free(steps);
    return packer.bytes;
}

uint8_t *pack_code(const char *code, size_t size, size_t *packed_size)
{
    // A raw byte takes 8 bits, but makes no later literal cheaper. What that loses depends on the
    // code, so it is guessed in turn at nothing, a little, and more than any literal costs.
    static const unsigned raw_prices[] = {8, 9, 16};
    Matches *matches = matches_find((const uint8_t *)code, size);
    uint8_t *best = NULL;
    for (size_t i = 0; matches && i < sizeof raw_prices / sizeof *raw_prices; i++) {
        size_t tried_size = 0;
        uint8_t *tried =
            pack_once((const uint8_t *)code, size, matches, raw_prices[i], &tried_size);
        if (tried && best && tried_size >= *packed_size) {
            free(tried);
            continue;
        }
        free(best);
        best = tried;
        *packed_size = tried_size;
        if (!tried)
            break;
    }
    free(matches);
    return best;
}

size_t fc8_cart_packed_size(const fc8_cart *cart)
{
    size_t size = 0;
    if (cart->code_size > FC8_CHARACTER_LIMIT)
        return 0;
    uint8_t *packed = pack_code(cart->code, cart->code_size, &size);
    if (!packed)
        return 0;
    free(packed);
    return size;
}
