// Forged save states. The input picks a tick of a sample cart and lists edits to its state, whose
// size and checksum are then put right. A state that loads is played on.
#include "base/little_endian.h"
#include "support/autoplayer.h"
#include "support/interrupted_carts.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { SIZE_AT = 12, CHECKSUM_AT = 16, HEADER_SIZE = 20 };
enum { SAVED_TICKS = 16, EDIT_SIZE = 4, MOST_EDITS = 32, PLAYED_TICKS = 3 };

typedef struct {
    uint8_t *bytes;
    size_t size;
} State;

static const State *genuine_state(Autoplayer *player, int cart, int tick)
{
    static State states[INTERRUPTED_CARTS][SAVED_TICKS];
    if (!states[cart][tick].bytes) {
        autoplayer_start(player, interrupted_carts[cart].code);
        for (State *state = states[cart]; state < states[cart] + SAVED_TICKS; state++) {
            autoplayer_tick(player);
            state->bytes = fc8_save_state(player->console, &state->size);
        }
    }
    return &states[cart][tick];
}

// Most of a state is plain memory, so most edits go to the fields that follow it.
static void apply_edit(State *state, const uint8_t edit[EDIT_SIZE])
{
    enum { PLAIN_SIZE = 95000 };
    size_t distance = edit[1] | (size_t)edit[2] << 8;
    size_t place = edit[0] >= 0xf0 ? HEADER_SIZE + distance
                                   : state->size - 1 - distance % (state->size - PLAIN_SIZE);
    uint8_t *byte = state->bytes + place;
    switch (edit[0] % 8) {
    case 0:
        memmove(byte + 1, byte, state->size++ - place);
        *byte = edit[3];
        break;
    case 1:
        memmove(byte, byte + 1, --state->size - place);
        break;
    case 2:
    case 3:
        *byte = edit[3];
        break;
    default: // the lowest bit of a number is its sign
        *byte = (uint8_t)(*byte + 2 * (edit[3] % 9 - 4));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static Autoplayer player = {.other_code = INTERRUPTED_OTHER_CART};
    if (size < 2 || size > 2 + MOST_EDITS * EDIT_SIZE)
        return 0;
    int cart = bytes[0] % INTERRUPTED_CARTS;
    const State *genuine = genuine_state(&player, cart, bytes[1] % SAVED_TICKS);
    State state = {malloc(genuine->size + MOST_EDITS), genuine->size};
    if (!state.bytes)
        return 0;
    memcpy(state.bytes, genuine->bytes, state.size);
    for (size_t at = 2; at + EDIT_SIZE <= size; at += EDIT_SIZE)
        apply_edit(&state, bytes + at);
    store32(state.bytes + SIZE_AT, (uint32_t)state.size);
    store32(state.bytes + CHECKSUM_AT,
            (uint32_t)crc32(0, state.bytes + HEADER_SIZE, (uInt)(state.size - HEADER_SIZE)));

    fc8_message why = {""};
    autoplayer_start(&player, interrupted_carts[cart].code);
    bool is_loaded = fc8_load_state(player.console, state.bytes, state.size, &why);
    free(state.bytes);
    if (!is_loaded && (size < 2 + EDIT_SIZE || !*why.text))
        abort();
    for (int tick = 0; is_loaded && tick < PLAYED_TICKS; tick++)
        autoplayer_tick(&player);
    if (is_loaded)
        free(fc8_save_state(player.console, &state.size));
    return 0;
}
