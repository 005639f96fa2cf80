#include "studio/document/content.h"

#include "base/message.h"
#include "fc8/source.h"
#include "storage/cart_files.h"

#include <string.h>

static bool read_code(Content *content, const char *name, const Buffer *file, fc8_message *why)
{
    Buffer *code = &content->parts[PART_CODE];
    int first_line;
    code->bytes =
        (uint8_t *)fc8_source_read(name, file->bytes, file->size, &code->size, &first_line, why);
    content->lines_before = first_line - 1;
    return code->bytes != NULL;
}

bool content_read_include(Content *content, const char *name, const Buffer *file, fc8_message *why)
{
    *content = (Content){.is_text = true};
    return read_code(content, name, file, why);
}

bool content_read_cart(Content *content, const char *path, const Buffer *file, fc8_message *why)
{
    *content = (Content){0};
    fc8_cart *cart = cart_file_parse(path, file->bytes, file->size, NULL, why);
    if (!cart)
        return false;
    content->version = cart->version;
    content->lines_before = NEW_CART_LINES_BEFORE;
    content->is_text = cart->format == FC8_FORMAT_TEXT && !path_ends_with(path, ".lua");
    Buffer *parts = content->parts;
    bool is_read =
        buffer_set(&parts[PART_ROM], cart->rom, FC8_ROM_SIZE) &&
        buffer_set(&parts[PART_LABEL], cart->label, cart->has_label ? FC8_LABEL_SIZE : 0) &&
        (content->is_text ? read_code(content, NULL, file, NULL)
                          : buffer_set(&parts[PART_CODE], cart->code, cart->code_size));
    fc8_cart_free(cart);
    if (!is_read)
        content_free(content);
    return is_read || message_no_memory(why);
}

void content_free(Content *content)
{
    for (int index = 0; index < CONTENT_PARTS; index++)
        buffer_free(&content->parts[index]);
}

Content content_view(const Document *document, int code_part)
{
    Content view = {.version = document->version,
                    .lines_before = document->parts[code_part].lines_before};
    for (int index = 0; index < CONTENT_PARTS; index++)
        if (content_part(code_part, index) >= 0)
            view.parts[index] = document->parts[content_part(code_part, index)].bytes;
    return view;
}

bool content_copy(Content *copy, const Content *content)
{
    *copy = *content;
    bool is_whole = true;
    for (int index = 0; index < CONTENT_PARTS; index++) {
        copy->parts[index] = buffer_copy(&content->parts[index]);
        is_whole &= !copy->parts[index].has_lost_bytes;
    }
    if (!is_whole)
        content_free(copy);
    return is_whole;
}

bool content_equals(const Content *a, const Content *b)
{
    for (int index = 0; index < CONTENT_PARTS; index++)
        if (b->parts[index].bytes &&
            !buffer_equals(&a->parts[index], b->parts[index].bytes, b->parts[index].size))
            return false;
    return true;
}

// Frees the text. A label that is as it was is not passed on, since it may lack rows.
static Buffer with_data(Buffer text, const Content *content, fc8_message *why)
{
    const Buffer *label = &content->parts[PART_LABEL];
    Buffer fresh = {0};
    fc8_cart *old = fc8_cart_parse(text.bytes, text.size, NULL, why);
    if (old) {
        bool is_label_new =
            label->size && !(old->has_label && buffer_equals(label, old->label, FC8_LABEL_SIZE));
        fresh.bytes = fc8_cart_rewrite(text.bytes, text.size, content->parts[PART_ROM].bytes,
                                       is_label_new ? label->bytes : NULL, &fresh.size, why);
    }
    if (fresh.bytes && old->has_label && !label->size) {
        buffer_free(&text);
        text = fresh;
        fresh.bytes = fc8_source_drop_label(text.bytes, text.size, &fresh.size, why);
    }
    fc8_cart_free(old);
    buffer_free(&text);
    return fresh;
}

Buffer content_write(const Content *content, const char *name, const Buffer *old, fc8_message *why)
{
    Path header = path_format("pico-8 cartridge // http://www.pico-8.com\nversion %d\n__lua__\n",
                              content->version);
    Buffer start = old->bytes ? *old : BUFFER_VIEW(header.text, name ? 0 : strlen(header.text));
    const Buffer *code = &content->parts[PART_CODE];
    Buffer text = {0};
    text.bytes = fc8_source_rewrite(name, start.bytes, start.size, (const char *)code->bytes,
                                    code->size, &text.size, why);
    return text.bytes && !name ? with_data(text, content, why) : text;
}
