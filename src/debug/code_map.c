#include "debug/code_map.h"

#include "platform/files.h"
#include "session/driver.h"
#include "storage/cart_files.h"

#include <limits.h>
#include <string.h>

typedef struct {
    char spelling[FC8_NAME_SIZE];
    Path path;
} File;

typedef struct {
    Spot spot;
    size_t file;
    int file_line;
    // These two are 0 but for a function's first line.
    int header_line; // in the same file
    size_t name;     // its place in the names
} Line;

typedef struct {
    CodeMap *map;
    Session *session;
    int function; // of the last line
} Making;

Path code_map_path_of(Session *session, const char *file)
{
    Path cart = session_running_path(session);
    return path_resolve(*file ? cart_file_include_path(NULL, path_folder(cart.text).text, file).text
                              : cart.text);
}

static size_t file_number(const Making *making, const char *spelling)
{
    Buffer *files = &making->map->files;
    size_t count = files->size / sizeof(File);
    for (size_t index = 0; index < count; index++)
        if (strcmp(((const File *)files->bytes)[index].spelling, spelling) == 0)
            return index;
    File file = {.path = code_map_path_of(making->session, spelling)};
    memcpy(file.spelling, spelling, strnlen(spelling, sizeof file.spelling - 1));
    buffer_append(files, &file, sizeof file);
    return count;
}

static void add_line(void *user, const fc8_code_line *found)
{
    Making *making = user;
    CodeMap *map = making->map;
    Line line = {.spot = {found->function, found->code_line},
                 .file = file_number(making, found->file),
                 .file_line = found->file_line};
    if (found->function != making->function && strcmp(found->name, "function") != 0) {
        line.header_line = found->file_line - (found->code_line - found->header_line);
        line.name = map->names.size;
        buffer_append(&map->names, found->name, strlen(found->name) + 1);
    }
    making->function = found->function;
    buffer_append(&map->lines, &line, sizeof line);
}

bool code_map_update(CodeMap *map, Session *session, fc8_console *console)
{
    const fc8_cart_key *cart = fc8_get_status(console).cart;
    if (map->is_made && map->hash == fc8_code_hash(console) &&
        strcmp(map->cart.text, cart->text) == 0)
        return false;
    code_map_free(map);
    *map = (CodeMap){.is_made = true, .hash = fc8_code_hash(console), .cart = *cart};
    buffer_append(&map->names, "", 1);
    fc8_list_lines(console, add_line, &(Making){map, session, 0});
    if (map->files.has_lost_bytes || map->names.has_lost_bytes)
        buffer_free(&map->lines);
    return true;
}

void code_map_free(CodeMap *map)
{
    buffer_free(&map->lines);
    buffer_free(&map->files);
    buffer_free(&map->names);
}

static const Line *line_at(const CodeMap *map, size_t index)
{
    return index < map->lines.size / sizeof(Line) ? (const Line *)map->lines.bytes + index : NULL;
}

static const File *file_of(const CodeMap *map, const Line *line)
{
    return (const File *)map->files.bytes + line->file;
}

static bool is_in(const CodeMap *map, const Line *line, FileName file)
{
    if (file.is_spelling)
        return !*map->cart.text && strcmp(file_of(map, line)->spelling, file.text) == 0;
    return *file.text && strcmp(file_of(map, line)->path.text, file.text) == 0;
}

static void add_spot(const CodeMap *map, const Line *line, Spot spot, BreakpointPlace *place,
                     Buffer *spots)
{
    if (!place->is_found)
        *place = (BreakpointPlace){true, file_of(map, line)->path, line->file_line};
    buffer_append(spots, &spot, sizeof spot);
}

// Whoever marks `function f()` means its calls, and not its definition.
BreakpointPlace code_map_find_line(const CodeMap *map, FileName file, int line, Buffer *spots)
{
    int next = INT_MAX;
    int next_header = INT_MAX;
    const Line *at = NULL;
    for (size_t index = 0; (at = line_at(map, index)); index++) {
        if (at->file_line < line || !is_in(map, at, file))
            continue;
        next = at->file_line < next ? at->file_line : next;
        if (at->name && at->header_line >= line && at->header_line < next_header)
            next_header = at->header_line;
    }
    BreakpointPlace place = {.path = path_format("%s", file.text), .line = line};
    for (size_t index = 0; (at = line_at(map, index)); index++) {
        bool is_meant = next_header <= next ? at->name && at->header_line == next_header
                                            : at->file_line == next;
        if (is_meant && is_in(map, at, file))
            add_spot(map, at, at->spot, &place, spots);
    }
    return place;
}

static const char *last_part(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

// Of "a.b.f", only "b.f" is known.
static bool ends_with_name(const char *wanted, const char *name)
{
    size_t wanted_size = strlen(wanted);
    size_t size = strlen(name);
    return size <= wanted_size && strcmp(wanted + wanted_size - size, name) == 0 &&
           (size == wanted_size || wanted[wanted_size - size - 1] == '.');
}

// "f" is also each "a.f". "a.f" is a plain "f", as in a={f=function()end}, only if no table has it.
BreakpointPlace code_map_find_function(const CodeMap *map, const char *name, Buffer *spots)
{
    Path wanted = path_format("%s", name);
    for (char *colon = wanted.text; (colon = strchr(colon, ':'));)
        *colon = '.';
    BreakpointPlace place = {0};
    for (int takes_plain = 0; takes_plain < 2 && !place.is_found; takes_plain++) {
        const Line *at = NULL;
        for (size_t index = 0; (at = line_at(map, index)); index++) {
            const char *own = (const char *)map->names.bytes + at->name;
            bool is_plain = own == last_part(own);
            if (at->name && (strcmp(last_part(own), wanted.text) == 0 ||
                             (is_plain == takes_plain && ends_with_name(wanted.text, own))))
                add_spot(map, at, (Spot){at->spot.function, 0}, &place, spots);
        }
    }
    return place;
}
