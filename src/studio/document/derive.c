#include "studio/document/derive.h"

#include "base/message.h"
#include "fc8/source.h"
#include "fc8/text.h"

#include <stdlib.h>
#include <string.h>

// The library spells the name in UTF-8.
static int included_part(const Document *document, const char *name, fc8_message *why)
{
    char p8scii[FC8_NAME_SIZE];
    fc8_text_from_utf8(p8scii, name, strlen(name));
    for (size_t i = 0; i < document->inclusion_count; i++) {
        const Inclusion *inclusion = &document->inclusions[i];
        if (strcmp(inclusion->name, p8scii) == 0) {
            message_fail(why, "%s", inclusion->fault.text);
            return inclusion->part;
        }
    }
    message_fail(why, "it is not open");
    return document_find_include(document, name);
}

static uint8_t *read_part(void *user, const char *name, size_t *size, fc8_message *why)
{
    const Document *document = user;
    int part = included_part(document, name, why);
    if (part < 0)
        return NULL;
    const Buffer *code = &document->parts[part].bytes;
    return fc8_source_rewrite("", (const uint8_t *)"", 0, (const char *)code->bytes, code->size,
                              size, why);
}

// Each file gets its part's one name.
static bool place_origins(const Document *document, fc8_cart *cart)
{
    for (size_t i = 0; i < cart->origin_count; i++) {
        fc8_origin *origin = &cart->origins[i];
        const Part *part =
            &document
                 ->parts[origin->file ? included_part(document, origin->file, NULL) : PART_CODE];
        origin->file_line += part->lines_before;
        free(origin->file);
        origin->file = part->name ? strdup(part->name) : NULL;
        if (part->name && !origin->file)
            return false;
    }
    return true;
}

// Takes "line N: " off the front.
static int take_line(fc8_message *fault)
{
    static const char start[] = "line ";
    if (strncmp(fault->text, start, strlen(start)) != 0)
        return 0;
    char *rest;
    int line = (int)strtol(fault->text + strlen(start), &rest, 10);
    rest += strspn(rest, ": ");
    memmove(fault->text, rest, strlen(rest) + 1);
    return line;
}

fc8_cart *document_derive(const Document *document, int *line, fc8_message *why)
{
    const Part *code = &document->parts[PART_CODE];
    const Buffer *label = &document->parts[PART_LABEL].bytes;
    fc8_message fault = {""};
    fc8_cart *cart = fc8_source_expand((const char *)code->bytes.bytes, code->bytes.size,
                                       &(fc8_includer){(void *)document, read_part}, &fault);
    int code_line = cart ? 0 : take_line(&fault);
    if (line)
        *line = code_line ? code_line + code->lines_before : 0;
    if (!cart || !(place_origins(document, cart) || message_no_memory(&fault))) {
        message_fail(why, "%s", fault.text);
        fc8_cart_free(cart);
        return NULL;
    }
    cart->version = document->version;
    memcpy(cart->rom, document_rom(document), FC8_ROM_SIZE);
    memcpy(cart->label, label->bytes, label->size);
    cart->has_label = label->size > 0;
    return cart;
}

bool document_locate(const Document *document, const char *file, int line, CodePlace *place)
{
    int part = file && *file ? document_find_include(document, file) : PART_CODE;
    if (part < 0)
        return false;
    const Buffer *code = &document->parts[part].bytes;
    *place = (CodePlace){.part = part, .line = 1};
    line -= document->parts[part].lines_before;
    for (size_t at = 0; at < code->size && place->line < line; at++)
        if (code->bytes[at] == '\n')
            *place = (CodePlace){part, at + 1, place->line + 1};
    return true;
}

int document_file_line(const Document *document, int part, size_t at)
{
    const Buffer *code = &document->parts[part].bytes;
    int line = document->parts[part].lines_before + 1;
    for (size_t i = 0; i < at && i < code->size; i++)
        line += code->bytes[i] == '\n';
    return line;
}
