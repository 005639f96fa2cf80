#include "core/cart/source.h"

#include "base/message.h"
#include "core/cart/enclosure.h"
#include "core/cart/text_cart.h"
#include "fc8/host.h"
#include "fc8/source.h"
#include "fc8/text.h"

#include <stdlib.h>
#include <string.h>

enum { ALL_TABS = -1 };

typedef struct {
    fc8_cart *cart;
    const fc8_includer *includer;
    Buffer code, origins;
    int line_count;
    int next_file_line; // the line that would continue the last origin, or 0
    int include_count;
    size_t included_size;
    Enclosure enclosure;
    bool has_include_as_text;
    bool is_bare;   // the file is all code
    bool is_former; // #include works in comments and strings too
} Source;

typedef struct {
    char name[FC8_NAME_SIZE];
    int tab;
} Include;

static bool add_origin(Source *source, const char *file, int file_line)
{
    fc8_origin origin = {source->line_count + 1, file_line, NULL};
    if (file) {
        size_t size = strlen(file) + 1;
        origin.file = malloc(size);
        if (!origin.file)
            return false;
        memcpy(origin.file, file, size);
    }
    if (!buffer_append(&source->origins, &origin, sizeof origin)) {
        free(origin.file);
        return false;
    }
    source->cart->origins = (void *)source->origins.bytes;
    source->cart->origin_count++;
    return true;
}

static bool add_line(Source *source, const char *file, const Lines *lines, fc8_message *why)
{
    if (lines->number != source->next_file_line && !add_origin(source, file, lines->number))
        return message_no_memory(why);
    source->next_file_line = lines->number + 1;
    if (source->line_count++)
        buffer_append_text(&source->code, "\n");

    Span line = lines->line;
    if (memchr(line.text, 0, line.size))
        return message_fail(why, "line %d: the code holds a zero byte; save the file as UTF-8 text",
                            lines->number);
    enclosure_pass_line(&source->enclosure, line);
    char *room = buffer_reserve(&source->code, line.size);
    if (!room)
        return message_no_memory(why);
    source->code.size += fc8_text_from_utf8(room, line.text, line.size);
    if (source->code.size > FC8_MAX_CODE_SIZE)
        return message_fail(why, "the code is longer than fc8's limit of %d characters",
                            FC8_MAX_CODE_SIZE);
    return true;
}

bool source_next_line(CodeLines *code)
{
    while (lines_next(&code->lines)) {
        Section next = code->is_bare ? SECTION_NONE : section_begun_by(code->lines.line);
        if (next != SECTION_NONE)
            code->section = next;
        else if (code->is_bare || code->section == SECTION_LUA)
            return true;
    }
    return false;
}

static bool is_cart(const char *name, const uint8_t *bytes, size_t size)
{
    const char *extension = strrchr(name, '.');
    return text_cart_has_header(bytes, size) ||
           (extension && span_is((Span){extension, strlen(extension)}, ".p8") &&
            text_cart_has_section(bytes, size));
}

CodeLines source_lines(const char *name, const uint8_t *bytes, size_t size)
{
    return (CodeLines){.lines = lines_of_cart(bytes, size),
                       .is_bare = name && !is_cart(name, bytes, size)};
}

static bool add_included_file(Source *source, const Include *include, const uint8_t *bytes,
                              size_t size, fc8_message *why)
{
    source->included_size += size;
    if (source->included_size > FC8_MAX_FILE_SIZE)
        return message_fail(why, "the included files pass fc8's limit of %d MiB together",
                            FC8_MAX_FILE_SIZE >> 20);
    int tab = 0;
    for (CodeLines code = source_lines(include->name, bytes, size); source_next_line(&code);) {
        if (include->tab != ALL_TABS && span_is(span_trim(code.lines.line), "-->8"))
            tab++;
        else if ((include->tab == ALL_TABS || include->tab == tab) &&
                 !add_line(source, include->name, &code.lines, why))
            return false;
    }
    return include->tab <= tab ||
           message_fail(why, "it has no tab %d; its last is %d", include->tab, tab);
}

bool source_is_include(Span line)
{
    line = span_trim(line);
    return span_starts_with(line, "#include ") || span_starts_with(line, "#include\t");
}

static Span without_comment(Span text)
{
    for (size_t i = 1; i < text.size; i++) {
        Span rest = span_from(text, i);
        bool after_blank = text.text[i - 1] == ' ' || text.text[i - 1] == '\t';
        if (after_blank && (span_starts_with(rest, "--") || span_starts_with(rest, "//")))
            text.size = i;
    }
    return span_trim(text);
}

// Takes ":TAB" off the name. The editor numbers its tabs 0 to f; 10 to 99 are read as decimal.
static int split_tab(char *name)
{
    char *colon = strrchr(name, ':');
    size_t digits = colon ? strlen(colon + 1) : 0;
    if (digits < 1 || digits > 2 ||
        strspn(colon + 1, digits == 1 ? "0123456789abcdefABCDEF" : "0123456789") != digits)
        return ALL_TABS;
    *colon = 0;
    return (int)strtol(colon + 1, NULL, digits == 1 ? 16 : 10);
}

static bool parse_include(Span line, Include *include)
{
    Span name = without_comment(span_from(span_trim(line), strlen("#include")));
    if (name.size >= sizeof include->name)
        return false;
    for (size_t i = 0; i < name.size; i++)
        include->name[i] = (char)(name.text[i] == '\\' ? '/' : name.text[i]);
    include->name[name.size] = 0;
    include->tab = split_tab(include->name);
    return true;
}

void fc8_source_includes(const char *text, size_t size,
                         void (*found)(void *user, const char *name, int line), void *user)
{
    Enclosure enclosure = {0};
    Include include;
    for (Lines lines = {.rest = {text, size}, .keeps_lone_cr = true}; lines_next(&lines);) {
        if (enclosure.closer || !source_is_include(lines.line))
            enclosure_pass_line(&enclosure, lines.line);
        else if (parse_include(lines.line, &include))
            found(user, include.name, lines.number);
    }
}

static bool add_include(Source *source, const Lines *lines, fc8_message *why)
{
    Include include;
    if (!parse_include(lines->line, &include))
        return message_fail(why, "line %d: the included file's name is too long", lines->number);
    if (include.name[0] == '"' || include.name[0] == '<')
        return message_fail(why, "line %d: #include takes a bare name, not %s", lines->number,
                            include.name);
    if (++source->include_count > FC8_MAX_INCLUDES)
        return message_fail(why, "line %d: more includes than fc8's limit of %d", lines->number,
                            FC8_MAX_INCLUDES);

    fc8_message cause = {""};
    size_t size = 0;
    uint8_t *bytes = source->includer->read(source->includer->user, include.name, &size, &cause);
    source->next_file_line = 0;
    bool added = bytes && add_included_file(source, &include, bytes, size, &cause);
    source->next_file_line = 0;
    free(bytes);
    return added || message_fail(why, "line %d: cannot include %s: %s", lines->number, include.name,
                                 cause.text);
}

static bool gather(Source *source, const uint8_t *bytes, size_t size, fc8_message *why)
{
    CodeLines code = {.lines = lines_of_cart(bytes, size), .is_bare = source->is_bare};
    while (source_next_line(&code)) {
        bool is_include = source->includer && source_is_include(code.lines.line);
        bool is_text = is_include && source->enclosure.closer && !source->is_former;
        source->has_include_as_text |= is_text;
        bool added = is_include && !is_text ? add_include(source, &code.lines, why)
                                            : add_line(source, NULL, &code.lines, why);
        if (!added) {
            free(source->code.bytes);
            return false;
        }
    }
    if (!buffer_finish(&source->code, why))
        return false;
    source->cart->code = (char *)source->code.bytes;
    source->cart->code_size = source->code.size;
    return true;
}

// What was refused then has no save states, and so no former code.
static bool add_former_code(fc8_cart *cart, const uint8_t *bytes, size_t size,
                            const fc8_includer *includer, fc8_message *why)
{
    Source source = {.cart = calloc(1, sizeof *cart), .includer = includer, .is_former = true};
    if (!source.cart)
        return message_no_memory(why);
    fc8_message refusal;
    if (gather(&source, bytes, size, &refusal))
        cart->former = source.cart;
    else
        fc8_cart_free(source.cart);
    return true;
}

bool source_read(fc8_cart *cart, const uint8_t *bytes, size_t size, const fc8_includer *includer,
                 fc8_message *why)
{
    Source source = {.cart = cart, .includer = includer};
    return gather(&source, bytes, size, why) &&
           (!source.has_include_as_text || add_former_code(cart, bytes, size, includer, why));
}

bool source_read_bare(fc8_cart *cart, const uint8_t *bytes, size_t size,
                      const fc8_includer *includer, fc8_message *why)
{
    return gather(&(Source){.cart = cart, .includer = includer, .is_bare = true}, bytes, size, why);
}
