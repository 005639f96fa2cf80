#include "core/gfx/recolour.h"

#include "core/gfx/shuffle.h"

void recolour_portably(Ink *out, const Lanes *pixels, size_t count, const Recolouring *recolouring)
{
    Pairs colours = recolouring->colours, masks = recolouring->masks;
    for (size_t i = 0; i < count; i++) {
        Pairs pairs = (Pairs)pixels[i], swapped = {0}, mask = {0};
        for (int byte = 0; byte < LANES_SIZE; byte++) {
            int left = pairs[byte] & 15, right = pairs[byte] >> 4;
            swapped[byte] = (uint8_t)(colours[left] | colours[right] << 4);
            mask[byte] = (uint8_t)(masks[left] | masks[right] << 4);
        }
        out[i] = (Ink){(Lanes)swapped, (Lanes)mask};
    }
}

#ifdef SHUFFLING

SHUFFLING static void recolour_by_shuffle(Ink *out, const Lanes *pixels, size_t count,
                                          const Recolouring *recolouring)
{
    Pairs colours = recolouring->colours, right_colours = (Pairs)lanes_up((Lanes)colours, 4);
    Pairs masks = recolouring->masks, right_masks = (Pairs)lanes_up((Lanes)masks, 4);
    for (size_t i = 0; i < count; i++) {
        Pairs left = (Pairs)pixels[i] & 15, right = (Pairs)pixels[i] >> 4;
        out[i] = (Ink){(Lanes)(shuffle(colours, left) | shuffle(right_colours, right)),
                       (Lanes)(shuffle(masks, left) | shuffle(right_masks, right))};
    }
}

#endif

void recolour(Ink *out, const Lanes *pixels, size_t count, const Recolouring *recolouring)
{
#ifdef SHUFFLING
    if (shuffle_is_there()) {
        recolour_by_shuffle(out, pixels, count, recolouring);
        return;
    }
#endif
    recolour_portably(out, pixels, count, recolouring);
}
