#include "fc8/cart.h"

#include "core/cart/stored_writer.h"
#include "core/cart/text_writer.h"

uint8_t *fc8_cart_write(const fc8_cart *cart, fc8_format format, size_t *size, fc8_message *why)
{
    if (format == FC8_FORMAT_PNG)
        return stored_write_png(cart, size, why);
    if (format == FC8_FORMAT_ROM)
        return stored_write_rom(cart, size, why);
    return text_write_cart(cart, size, why);
}

uint8_t *fc8_cart_rewrite(const uint8_t *bytes, size_t size, const uint8_t *rom,
                          const uint8_t *label, size_t *new_size, fc8_message *why)
{
    fc8_cart *old = fc8_cart_parse(bytes, size, NULL, why);
    if (!old)
        return NULL;
    uint8_t *file;
    if (old->format == FC8_FORMAT_PNG)
        file = stored_rewrite_png(bytes, size, rom, label, new_size, why);
    else if (old->format == FC8_FORMAT_ROM)
        file = stored_rewrite_rom(bytes, size, rom, new_size, why);
    else
        file = text_rewrite_cart(old, bytes, size, rom, label, new_size, why);
    fc8_cart_free(old);
    return file;
}
