#include "studio/code/pasted_cart.h"

#include "base/message.h"
#include "studio/document/cart_text.h"

static bool replace_parts(Document *document, const fc8_cart *cart, fc8_message *why)
{
    return (document_replace(document, PART_CODE, cart->code, cart->code_size) &&
            document_replace(document, PART_ROM, cart->rom, FC8_ROM_SIZE) &&
            document_replace(document, PART_LABEL, cart->label,
                             cart->has_label ? FC8_LABEL_SIZE : 0)) ||
           message_no_memory(why);
}

bool pasted_cart_open(Workspace *workspace, const char *utf8)
{
    if (!cart_text_is_cart(utf8))
        return false;
    fc8_message why;
    Buffer file = cart_text_read(utf8, &why);
    fc8_cart *cart = file.bytes ? fc8_cart_parse(file.bytes, file.size, NULL, &why) : NULL;
    if (cart && replace_parts(workspace->document, cart, &why))
        workspace_notify(workspace, "pasted a whole cart. ctrl+z takes it back");
    else
        workspace_notify(workspace, "cannot paste the cart: %s", why.text);
    fc8_cart_free(cart);
    buffer_free(&file);
    return true;
}
