#include "studio/debugging/running_code.h"

#include "base/span.h"
#include "studio/code/line_diff.h"
#include "studio/document/derive.h"

#include <string.h>

FileLine running_code_origin(const fc8_cart *cart, int code_line)
{
    const fc8_origin *origin = cart->origins;
    while (origin + 1 < cart->origins + cart->origin_count && origin[1].code_line <= code_line)
        origin++;
    return (FileLine){origin->file ? origin->file : "",
                      origin->file_line + code_line - origin->code_line};
}

static const char *file_of(const Part *part)
{
    return part->name ? part->name : "";
}

static Span take_line(Span *rest)
{
    const char *end = memchr(rest->text, '\n', rest->size);
    Span line = {rest->text, end ? (size_t)(end - rest->text) : rest->size};
    *rest = span_from(*rest, line.size + (end != NULL));
    return line;
}

static void add_line(Buffer *text, Span line)
{
    buffer_append(text, line.text, line.size);
    buffer_append_text(text, "\n");
}

// The part as the cart has it. What never got there, such as an #include line, is as it is now.
static Buffer text_as_run(const fc8_cart *cart, const Part *part)
{
    Buffer text = {0};
    buffer_set(&text, "", 0);
    Span code = {cart->code, cart->code_size};
    Span present = {(const char *)part->bytes.bytes, part->bytes.size};
    int last = part->lines_before;
    for (int code_line = 1; code.size > 0; code_line++) {
        Span line = take_line(&code);
        FileLine place = running_code_origin(cart, code_line);
        if (place.line <= last || strcmp(place.file, file_of(part)) != 0)
            continue;
        while (++last < place.line)
            add_line(&text, take_line(&present));
        take_line(&present);
        add_line(&text, line);
    }
    return text;
}

FileLine running_code_from_document(const fc8_cart *cart, const Document *document, int part,
                                    int line)
{
    const Part *edited = &document->parts[part];
    Buffer text = text_as_run(cart, edited);
    int found = text.size ? line_diff_follow(&edited->bytes, &text, line).line : -1;
    buffer_free(&text);
    return (FileLine){file_of(edited), found < 0 ? 0 : edited->lines_before + found + 1};
}

int running_code_to_document(const fc8_cart *cart, const Document *document, FileLine place,
                             int *part)
{
    *part = *place.file ? document_find_include(document, place.file) : PART_CODE;
    if (*part < 0)
        return -1;
    const Part *edited = &document->parts[*part];
    Buffer text = text_as_run(cart, edited);
    int line = place.line - edited->lines_before - 1;
    line = text.size ? line_diff_follow(&text, &edited->bytes, line).line : -1;
    buffer_free(&text);
    return line;
}

fc8_place running_code_place_in_tab(const fc8_cart *cart, const Document *document, fc8_place place)
{
    Span code = {cart->code, cart->code_size};
    int mark_line = document->parts[PART_CODE].lines_before;
    place.tab = 0;
    for (int code_line = 1; code.size > 0; code_line++) {
        if (!span_is(take_line(&code), "-->8"))
            continue;
        FileLine mark = running_code_origin(cart, code_line);
        if (!*mark.file && mark.line < place.line) {
            mark_line = mark.line;
            place.tab++;
        }
    }
    place.tab_line = place.line - mark_line;
    return place;
}

bool running_code_is_outdated(const fc8_cart *cart, const Document *document)
{
    fc8_message why;
    fc8_cart *edited = document_derive(document, NULL, &why);
    bool is_same = edited && buffer_equals(&BUFFER_VIEW(edited->code, edited->code_size),
                                           cart->code, cart->code_size);
    fc8_cart_free(edited);
    return !is_same;
}
