// How the client and fc8 name the cart's files to each other. Code that is in no text file goes by
// a number, under which the client asks for it.
#include "debug/dap/parts.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "platform/spelling.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SOURCES = 1000 };

typedef struct {
    Path path;     // resolved
    Path spelling; // the client's, which may lead through a link
    char *code;    // for one that goes by its number; otherwise NULL
    uint32_t hash;
} Source;

void sources_free(Adapter *adapter)
{
    FOR_EACH (Source, source, adapter->sources)
        free(source->code);
    buffer_free(&adapter->sources);
}

static Source *add(Adapter *adapter, const char *path)
{
    int count = ITEM_COUNT(adapter->sources, Source);
    Source source = {.path = path_format("%s", path), .spelling = path_format("%s", path)};
    bool is_added =
        count < MOST_SOURCES && buffer_append(&adapter->sources, &source, sizeof source);
    return is_added ? ITEMS_OF(adapter->sources, Source) + count : NULL;
}

static Source *find_file(const Adapter *adapter, const char *path)
{
    FOR_EACH (Source, source, adapter->sources)
        if (!source->code && strcmp(source->path.text, path) == 0)
            return source;
    return NULL;
}

Path sources_note(Adapter *adapter, const char *client_path)
{
    Path given = path_format("%s", client_path);
    path_use_slashes(given.text);
    Path path = path_resolve(given.text);
    if (!*path.text)
        return given;
    Source *source = find_file(adapter, path.text);
    source = source ? source : add(adapter, path.text);
    if (source && path_is_absolute(given.text))
        source->spelling = path_format("%s", client_path);
    return path;
}

static bool is_text_file(const Adapter *adapter, const char *path)
{
    const char *key = fc8_get_status(adapter_console(adapter)).cart->text;
    bool is_text_cart = *key ? path_ends_with(key, ".p8")
                             : session_cart(adapter->session)->format == FC8_FORMAT_TEXT;
    return is_text_cart && files_is_file(path) && !files_is_in_zip(path);
}

// The running cart's code, with the lines that the file would have.
static char *code_of(const Adapter *adapter, const char *path)
{
    enum { LIMIT = FC8_MAX_FILE_SIZE };
    const fc8_console *console = adapter_console(adapter);
    if (files_is_in_zip(path) && !path_ends_with(path, ".png") && !path_ends_with(path, ".rom"))
        return (char *)files_read(path, LIMIT, NULL).bytes;
    size_t size = 0;
    const char *code = fc8_code(console, &size);
    char *utf8 = malloc(size * FC8_UTF8_PER_GLYPH + 1);
    size = utf8 ? fc8_text_to_utf8(utf8, code, size) : 0;
    for (size_t at = 0; at < size; at++) // an editor would end the text or the line there
        utf8[at] = utf8[at] == '\0' || utf8[at] == '\r' ? ' ' : utf8[at];
    return utf8;
}

static int number_of(Adapter *adapter, const char *path)
{
    uint32_t hash = fc8_code_hash(adapter_console(adapter));
    int number = 1;
    FOR_EACH (Source, source, adapter->sources) {
        if (source->code && source->hash == hash && strcmp(source->path.text, path) == 0)
            return number;
        number++;
    }
    Source *source = add(adapter, path);
    if (!source)
        return 0;
    source->hash = hash;
    source->code = code_of(adapter, path);
    return number;
}

void sources_describe(Adapter *adapter, const char *path, cJSON *to)
{
    cJSON *source = cJSON_AddObjectToObject(to, "source");
    if (is_text_file(adapter, path)) {
        const Source *known = find_file(adapter, path);
        cJSON_AddStringToObject(source, "name", path_name(path));
        cJSON_AddStringToObject(source, "path", known ? known->spelling.text : path);
    } else {
        cJSON_AddStringToObject(source, "name", path_format("%s.lua", path_stem(path).text).text);
        cJSON_AddStringToObject(source, "origin", path_name(path));
        cJSON_AddNumberToObject(source, "sourceReference", number_of(adapter, path));
    }
}

static const Source *find_number(const Adapter *adapter, Request *request, int number)
{
    const Source *sources = (const Source *)adapter->sources.bytes;
    if (number > 0 && number <= ITEM_COUNT(adapter->sources, Source) && sources[number - 1].code)
        return &sources[number - 1];
    request_fail(request, "there is no source with the reference %d", number);
    return NULL;
}

bool sources_read(Adapter *adapter, Request *request, Path *path)
{
    const cJSON *source = request_object(request, request->arguments, "source");
    const char *client_path = request_text(request, source, "path");
    int number = request_int(request, source, "sourceReference", 0, 0);
    const Source *known = number ? find_number(adapter, request, number) : NULL;
    if (known)
        *path = known->path;
    else if (client_path)
        *path = sources_note(adapter, client_path);
    else
        request_fail(request, "\"source\" needs a \"path\" or a \"sourceReference\"");
    return !request->has_failed;
}

bool handle_source(Adapter *adapter, Request *request)
{
    const cJSON *source = request_object(request, request->arguments, "source");
    int number = request_int(request, request->arguments, "sourceReference", 0, 0);
    const Source *known =
        find_number(adapter, request, request_int(request, source, "sourceReference", 0, number));
    if (!known)
        return false;
    cJSON_AddStringToObject(request->body, "content", known->code);
    cJSON_AddStringToObject(request->body, "mimeType", "text/x-lua");
    return true;
}
