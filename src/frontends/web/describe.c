// What the page shows of a cart before it is played.
#include "frontends/web/page.h"
#include "storage/cart_files.h"

#include <string.h>
#include <zlib.h>

static fc8_cart *described;

// Returns NULL and draws the label, if there is one, or returns why the file is no cart.
FOR_PAGE const char *web_describe(const char *path)
{
    static fc8_message why;
    fc8_cart_free(described);
    described = cart_file_read(path, &why);
    if (!described)
        return why.text;
    if (described->has_label)
        page_show_picture(described->label);
    return NULL;
}

static const char *to_utf8(const char *credit)
{
    static char text[FC8_CREDIT_SIZE * FC8_UTF8_PER_GLYPH + 1];
    fc8_text_to_utf8(text, credit, strlen(credit));
    return text;
}

// These are of the cart that was last described.
FOR_PAGE const char *web_title(void)
{
    return to_utf8(described->title);
}

FOR_PAGE const char *web_author(void)
{
    return to_utf8(described->author);
}

// As in the name of its folder of states.
FOR_PAGE uint32_t web_code_sum(void)
{
    return (uint32_t)crc32_z(0, (const uint8_t *)described->code, described->code_size);
}
