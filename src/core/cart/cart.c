// Tells the formats apart, and says what is wrong with a file that is none of them.
#include "fc8/cart.h"

#include "base/message.h"
#include "core/cart/credits.h"
#include "core/cart/sections.h"
#include "core/cart/source.h"
#include "core/cart/stored_cart.h"
#include "core/cart/text_cart.h"
#include "fc8/source.h"

#include <stdlib.h>
#include <string.h>

// What PICO-8 0.2.7 saves, and so what a cart that states no version is taken for.
enum { CURRENT_VERSION = 43 };

#define DATA_GONE ", and a cart's data is gone once its picture is re-encoded: get the original PNG"
#define UTF16 "the file is UTF-16 text: save it as UTF-8"
#define WEB_PAGE "the file is a web page, not a cart: download the cart itself"

// What people are most often given in place of a cart. Signatures are in lower case.
static const struct {
    char signature[16];
    char explanation[128];
} impostors[] = {
    {"\xff\xd8\xff", "the file is a JPEG picture" DATA_GONE},
    {"gif8", "the file is a GIF picture" DATA_GONE},
    {"riff", "the file is a WebP picture or other media" DATA_GONE},
    {"pk\x03\x04", "the file is a zip archive: unpack the cart from it"},
    {"\xff\xfe", UTF16},
    {"\xfe\xff", UTF16},
    {"<!doctype", WEB_PAGE},
    {"<html", WEB_PAGE},
    {"version https:", "the file is a Git LFS pointer: run \"git lfs pull\" to get the cart"},
};

static const char *explain_impostor(const uint8_t *bytes, size_t size)
{
    Span start = {(const char *)bytes, size};
    while (start.size && (start.text[0] == '\n' || start.text[0] == '\r'))
        start = span_from(start, 1);
    for (size_t i = 0; i < sizeof impostors / sizeof *impostors; i++) {
        if (span_starts_with(start, impostors[i].signature))
            return impostors[i].explanation;
    }
    return NULL;
}

static bool find_format(fc8_format *format, const uint8_t *bytes, size_t size, fc8_message *why)
{
    if (!size)
        return message_fail(why, "the file is empty");
    if (size > FC8_MAX_FILE_SIZE)
        return message_fail(why, "the file is larger than fc8's limit of %d MiB for a cart",
                            FC8_MAX_FILE_SIZE >> 20);
    const char *impostor = explain_impostor(bytes, size);
    bool is_text = !memchr(bytes, 0, size);
    if (stored_cart_is_png(bytes, size))
        *format = FC8_FORMAT_PNG;
    else if (text_cart_has_header(bytes, size) ||
             (is_text && !impostor && text_cart_has_section(bytes, size)))
        *format = FC8_FORMAT_TEXT;
    // A whole ROM's sprites may happen to begin like another kind of file.
    else if (stored_cart_is_rom(bytes, size) && (!impostor || size == STORED_IMAGE_SIZE))
        *format = FC8_FORMAT_ROM;
    else if (impostor)
        return message_fail(why, "%s", impostor);
    else if (is_text)
        return message_fail(why, "the file is text, but no cart: it has neither the \"pico-8 "
                                 "cartridge\" line nor a __lua__ section");
    else
        return message_fail(why, "the file is no .p8, .p8.png or .p8.rom cart");
    return true;
}

static bool read_cart(fc8_cart *cart, const uint8_t *bytes, size_t size,
                      const fc8_includer *includer, fc8_message *why)
{
    if (!find_format(&cart->format, bytes, size, why))
        return false;
    cart->version = CURRENT_VERSION;
    if (cart->format == FC8_FORMAT_PNG)
        return stored_cart_read_png(cart, bytes, size, why);
    if (cart->format == FC8_FORMAT_ROM)
        return stored_cart_read_rom(cart, bytes, size, why);
    return text_cart_read_data(cart, bytes, size, why) &&
           source_read(cart, bytes, size, includer, why);
}

static bool read_bare(fc8_cart *cart, const uint8_t *bytes, size_t size,
                      const fc8_includer *includer, fc8_message *why)
{
    cart->format = FC8_FORMAT_TEXT;
    cart->version = CURRENT_VERSION;
    section_blank_rom(cart->rom);
    return source_read_bare(cart, bytes, size, includer, why);
}

static bool read_code(fc8_cart *cart, const uint8_t *bytes, size_t size,
                      const fc8_includer *includer, fc8_message *why)
{
    if (!size || size > FC8_MAX_FILE_SIZE || explain_impostor(bytes, size) ||
        find_format(&cart->format, bytes, size, NULL))
        return read_cart(cart, bytes, size, includer, why);
    return read_bare(cart, bytes, size, includer, why);
}

static bool ensure_origin(fc8_cart *cart, fc8_message *why)
{
    if (cart->origins)
        return true;
    cart->origins = malloc(sizeof *cart->origins);
    if (!cart->origins)
        return message_no_memory(why);
    cart->origins[cart->origin_count++] = (fc8_origin){1, 1, NULL};
    return true;
}

typedef bool Reader(fc8_cart *cart, const uint8_t *bytes, size_t size, const fc8_includer *includer,
                    fc8_message *why);

static fc8_cart *parse(const uint8_t *bytes, size_t size, const fc8_includer *includer,
                       Reader *read, fc8_message *why)
{
    fc8_cart *cart = calloc(1, sizeof *cart);
    if (!cart) {
        message_no_memory(why);
        return NULL;
    }
    if (!read(cart, bytes, size, includer, why) || !ensure_origin(cart, why)) {
        fc8_cart_free(cart);
        return NULL;
    }
    credits_read(cart);
    return cart;
}

fc8_cart *fc8_cart_parse(const uint8_t *bytes, size_t size, const fc8_includer *includer,
                         fc8_message *why)
{
    return parse(bytes, size, includer, read_cart, why);
}

fc8_cart *fc8_cart_parse_code(const uint8_t *bytes, size_t size, const fc8_includer *includer,
                              fc8_message *why)
{
    return parse(bytes, size, includer, read_code, why);
}

fc8_cart *fc8_source_expand(const char *code, size_t size, const fc8_includer *includer,
                            fc8_message *why)
{
    Buffer text = {0};
    text.bytes = fc8_source_rewrite("", (const uint8_t *)"", 0, code, size, &text.size, why);
    fc8_cart *cart = text.bytes ? parse(text.bytes, text.size, includer, read_bare, why) : NULL;
    buffer_free(&text);
    return cart;
}

void fc8_cart_free(fc8_cart *cart)
{
    while (cart) {
        fc8_cart *former = cart->former;
        for (size_t i = 0; i < cart->origin_count; i++)
            free(cart->origins[i].file);
        free(cart->origins);
        free(cart->code);
        free(cart);
        cart = former;
    }
}
