#include "core/cart/stored_writer.h"

#include "base/message.h"
#include "core/cart/cartridge_art.h"
#include "core/cart/pack.h"
#include "core/cart/stored_cart.h"

#include <stdlib.h>
#include <string.h>

// `image` starts as zeros.
static bool fill_image(uint8_t image[STORED_IMAGE_SIZE], const fc8_cart *cart, fc8_message *why)
{
    if (cart->code_size > FC8_CHARACTER_LIMIT)
        return message_fail(why, "the code has %zu characters, which is %zu over the limit of %d",
                            cart->code_size, cart->code_size - FC8_CHARACTER_LIMIT,
                            FC8_CHARACTER_LIMIT);
    size_t size = 0;
    uint8_t *packed = pack_code(cart->code, cart->code_size, &size);
    if (!packed)
        return message_no_memory(why);
    bool fits = true;
    memcpy(image, cart->rom, FC8_ROM_SIZE);
    if (size <= FC8_PACKED_LIMIT)
        memcpy(image + FC8_ROM_SIZE, packed, size);
    else if (cart->code_size < FC8_PACKED_LIMIT)
        memcpy(image + FC8_ROM_SIZE, cart->code, cart->code_size);
    else
        fits = message_fail(why, "the code packs to %zu bytes, which is %zu over the limit of %d",
                            size, size - FC8_PACKED_LIMIT, FC8_PACKED_LIMIT);
    free(packed);
    return fits;
}

static uint8_t *new_image(size_t *size, fc8_message *why)
{
    uint8_t *image = calloc(STORED_IMAGE_SIZE, 1);
    if (!image)
        message_no_memory(why);
    *size = STORED_IMAGE_SIZE;
    return image;
}

uint8_t *stored_write_rom(const fc8_cart *cart, size_t *size, fc8_message *why)
{
    uint8_t *image = new_image(size, why);
    if (image && fill_image(image, cart, why))
        return image;
    free(image);
    return NULL;
}

uint8_t *stored_rewrite_rom(const uint8_t *bytes, size_t size, const uint8_t *rom, size_t *new_size,
                            fc8_message *why)
{
    uint8_t *image = new_image(new_size, why);
    if (!image)
        return NULL;
    stored_cart_rom_image(bytes, size, image);
    if (rom)
        memcpy(image, rom, FC8_ROM_SIZE);
    return image;
}

// Frees the picture.
static uint8_t *seal(CartPicture *picture, uint8_t hidden[PICTURE_PIXELS], size_t *size,
                     fc8_message *why)
{
    stored_cart_sum(hidden, hidden + STORED_SHA1);
    picture_hide(picture, hidden);
    uint8_t *file = picture_encode(picture, size, why);
    free(picture);
    return file;
}

uint8_t *stored_write_png(const fc8_cart *cart, size_t *size, fc8_message *why)
{
    static const uint8_t saved_by[] = {0, 2, 7, 'l'};
    uint8_t hidden[PICTURE_PIXELS] = {0};
    if (!fill_image(hidden, cart, why))
        return NULL;
    hidden[STORED_VERSION] = (uint8_t)cart->version;
    memcpy(hidden + STORED_SAVED_BY, saved_by, sizeof saved_by);
    CartPicture *picture = malloc(sizeof *picture);
    if (!picture) {
        message_no_memory(why);
        return NULL;
    }
    cartridge_art_draw(picture, cart);
    return seal(picture, hidden, size, why);
}

uint8_t *stored_rewrite_png(const uint8_t *bytes, size_t size, const uint8_t *rom,
                            const uint8_t *label, size_t *new_size, fc8_message *why)
{
    CartPicture *picture = picture_decode(bytes, size, why);
    if (!picture)
        return NULL;
    uint8_t hidden[PICTURE_PIXELS];
    picture_reveal(picture, hidden);
    if (rom)
        memcpy(hidden, rom, FC8_ROM_SIZE);
    if (label)
        cartridge_art_draw_label(picture, label);
    return seal(picture, hidden, new_size, why);
}
