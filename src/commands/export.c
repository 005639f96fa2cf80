#include "commands/export.h"

#include "base/buffer.h"
#include "base/message.h"
#include "platform/files.h"
#include "storage/cart_files.h"

#include <stdlib.h>

// A flattened cart in the place of one of its sources would lose the author's work.
static bool is_source(const char *out, const char *cart_path, const fc8_cart *cart)
{
    Path folder = path_folder(cart_path);
    for (size_t i = 0; i < cart->origin_count; i++) {
        const char *name = cart->origins[i].file;
        if (name && files_are_same(out, cart_file_include_path(NULL, folder.text, name).text))
            return true;
    }
    return files_are_same(out, cart_path);
}

// With the names in cp's order by mistake, an old export takes the place of the author's source.
static bool back_up(const ExportRequest *request, const uint8_t *fresh, size_t size,
                    fc8_message *why)
{
    const char *out = request->output;
    if (!files_is_file(out))
        return true;
    Buffer old = files_read(out, FILES_CART_LIMIT, why);
    Path backup = home_own_file(request->home, path_join("backup", path_name(out)).text);
    bool is_kept = old.bytes && buffer_equals(&old, fresh, size);
    if (old.bytes && !is_kept && files_replace(backup.text, old.bytes, old.size, why)) {
        terminal_report(request->terminal, "%s: the old file is kept as %s", out, backup.text);
        is_kept = true;
    }
    buffer_free(&old);
    return is_kept;
}

static bool export_cart(const ExportRequest *request, const fc8_cart *cart, fc8_message *why)
{
    const char *out = request->output;
    fc8_format format;
    if (!cart_file_format_of(out, &format))
        return message_fail(why, "cannot export %s: the name must end in .p8, .p8.png or .p8.rom",
                            out);
    if (is_source(out, request->cart, cart))
        return message_fail(why, "cannot export %s: the cart is made from that file", out);
    size_t size = 0;
    fc8_message cause;
    uint8_t *bytes = fc8_cart_write(cart, format, &size, &cause);
    if (!bytes)
        return message_fail(why, "cannot export %s: %s", out, cause.text);
    bool written = (format != FC8_FORMAT_TEXT || back_up(request, bytes, size, why)) &&
                   files_write_output(out, bytes, size, why);
    free(bytes);
    return written;
}

bool export_run(const ExportRequest *request, fc8_message *why)
{
    fc8_cart *cart = cart_file_read(request->cart, why);
    bool is_exported = cart && export_cart(request, cart, why);
    size_t tokens = is_exported ? fc8_cart_tokens(cart) : 0;
    if (tokens > FC8_TOKEN_LIMIT)
        terminal_report(request->terminal,
                        "%s: PICO-8 will not run it: %zu tokens is %zu over its limit of %d",
                        request->output, tokens, tokens - FC8_TOKEN_LIMIT, FC8_TOKEN_LIMIT);
    fc8_cart_free(cart);
    return is_exported;
}
