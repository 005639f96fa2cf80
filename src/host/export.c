#include "host/export.h"

#include "host/blob.h"
#include "host/carts.h"
#include "host/files.h"
#include "host/message.h"

#include <stdlib.h>

bool export_format_of(const char *path, fc8_format *format)
{
    if (path_ends_with(path, ".p8"))
        *format = FC8_FORMAT_TEXT;
    else if (path_ends_with(path, ".p8.png"))
        *format = FC8_FORMAT_PNG;
    else if (path_ends_with(path, ".p8.rom"))
        *format = FC8_FORMAT_ROM;
    else
        return false;
    return true;
}

// A flattened cart in the place of one of its sources would lose the author's work.
static bool is_source(const char *out, const char *cart_path, const fc8_cart *cart)
{
    Path folder = path_folder(cart_path);
    for (size_t i = 0; i < cart->origin_count; i++) {
        const char *name = cart->origins[i].file;
        if (name && files_are_same(out, carts_include_path(NULL, folder.text, name).text))
            return true;
    }
    return files_are_same(out, cart_path);
}

// With the names in cp's order by mistake, an old export takes the place of the author's source.
static bool back_up(const Options *options, const uint8_t *fresh, size_t size, fc8_message *why)
{
    const char *out = options->export_to;
    if (!files_is_file(out))
        return true;
    Blob old = files_read_blob(out, FILES_CART_LIMIT, why);
    Path backup = options_own_file(options, path_join("backup", path_name(out)).text);
    bool is_kept = old.bytes && blob_equals(&old, fresh, size);
    if (old.bytes && !is_kept && files_replace(backup.text, old.bytes, old.size, why)) {
        message_print(stderr, "%s: the old file is kept as %s", out, backup.text);
        is_kept = true;
    }
    blob_free(&old);
    return is_kept;
}

static bool export_cart(const Options *options, const fc8_cart *cart, fc8_message *why)
{
    const char *out = options->export_to;
    fc8_format format;
    if (!export_format_of(out, &format))
        return message_fail(why, "cannot export %s: the name must end in .p8, .p8.png or .p8.rom",
                            out);
    if (is_source(out, options->cart, cart))
        return message_fail(why, "cannot export %s: the cart is made from that file", out);
    size_t size = 0;
    fc8_message cause;
    uint8_t *bytes = fc8_cart_write(cart, format, &size, &cause);
    if (!bytes)
        return message_fail(why, "cannot export %s: %s", out, cause.text);
    bool written = (format != FC8_FORMAT_TEXT || back_up(options, bytes, size, why)) &&
                   files_write_output(out, bytes, size, why);
    free(bytes);
    return written;
}

int export_main(const Options *options)
{
    fc8_message why;
    fc8_cart *cart = carts_read(options->cart, &why);
    bool exported = cart && export_cart(options, cart, &why);
    size_t tokens = exported ? fc8_cart_tokens(cart) : 0;
    if (!exported)
        message_print(stderr, "%s", why.text);
    else if (tokens > FC8_TOKEN_LIMIT)
        message_print(stderr, "%s: PICO-8 will not run it: %zu tokens is %zu over its limit of %d",
                      options->export_to, tokens, tokens - FC8_TOKEN_LIMIT, FC8_TOKEN_LIMIT);
    fc8_cart_free(cart);
    return exported ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
