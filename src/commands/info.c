#include "commands/info.h"

#include "base/message.h"
#include "fc8/text.h"
#include "storage/cart_files.h"

#include <string.h>

static void add_credit(Buffer *text, const char *name, const char *credit)
{
    char utf8[FC8_CREDIT_SIZE * FC8_UTF8_PER_GLYPH];
    fc8_text_to_utf8(utf8, credit, strlen(credit));
    message_make_plain(utf8);
    buffer_append_format(text, "%s:%s%s\n", name, utf8[0] ? " " : "", utf8);
}

static void add_measure(Buffer *text, const char *name, size_t used, size_t limit)
{
    if (used > limit)
        buffer_append_format(text, "%s: %zu / %zu (%zu over)\n", name, used, limit, used - limit);
    else
        buffer_append_format(text, "%s: %zu / %zu (%zu%%)\n", name, used, limit,
                             used * 100 / limit);
}

Buffer info_describe(const char *cart_path, fc8_message *why)
{
    static const char formats[][8] = {
        [FC8_FORMAT_TEXT] = ".p8", [FC8_FORMAT_PNG] = ".p8.png", [FC8_FORMAT_ROM] = ".p8.rom"};
    Buffer text = {0};
    fc8_cart *cart = cart_file_read(cart_path, why);
    if (!cart)
        return text;
    add_credit(&text, "title", cart->title);
    add_credit(&text, "author", cart->author);
    buffer_append_format(&text, "format: %s\n", formats[cart->format]);
    add_measure(&text, "tokens", fc8_cart_tokens(cart), FC8_TOKEN_LIMIT);
    add_measure(&text, "characters", cart->code_size, FC8_CHARACTER_LIMIT);
    size_t packed = fc8_cart_packed_size(cart);
    if (packed)
        add_measure(&text, "packed", packed, FC8_PACKED_LIMIT);
    else
        buffer_append_format(&text, "packed: - / %d (too long to pack)\n", FC8_PACKED_LIMIT);
    fc8_cart_free(cart);
    buffer_finish(&text, why);
    return text;
}
