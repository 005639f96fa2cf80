// Keeps a part for each file that an #include names.
#include "studio/project/parts.h"

#include "base/message.h"
#include "fc8/source.h"
#include "fc8/text.h"
#include "platform/files.h"
#include "storage/cart_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void note_name(void *user, const char *name, int line)
{
    (void)line;
    Buffer *inclusions = user;
    Inclusion inclusion = {.part = -1};
    (void)snprintf(inclusion.name, sizeof inclusion.name, "%s", name);
    if (inclusions->size < FC8_MAX_INCLUDES * sizeof inclusion)
        buffer_append(inclusions, &inclusion, sizeof inclusion);
}

typedef struct {
    const char *p8scii;
    char utf8[FC8_NAME_SIZE * FC8_UTF8_PER_GLYPH];
} Spelling;

static void match_spelling(void *user, const char *name, int line)
{
    (void)line;
    Spelling *spelling = user;
    char read[FC8_NAME_SIZE];
    fc8_text_from_utf8(read, name, strlen(name));
    if (strcmp(read, spelling->p8scii) == 0)
        (void)snprintf(spelling->utf8, sizeof spelling->utf8, "%s", name);
}

// Only the cart's file knows how a name is spelt whose letters P8SCII lacks.
static Spelling spell(const char *p8scii, const Buffer *text)
{
    Spelling spelling = {.p8scii = p8scii};
    if (fc8_text_to_utf8(spelling.utf8, p8scii, strlen(p8scii)) > strlen(p8scii) && text->bytes)
        fc8_source_includes((const char *)text->bytes, text->size, match_spelling, &spelling);
    return spelling;
}

static int find_file(const OpenCart *cart, const char *path)
{
    for (int part = PART_CODE; part < cart->document->part_count; part++) {
        const char *own = cart->files[part]->path.text;
        if (strcmp(own, path) == 0 || files_are_same(own, path))
            return part;
    }
    return -1;
}

static int add_file(OpenCart *cart, const char *folder, const char *name, const char *path,
                    fc8_message *why)
{
    Buffer bytes = {0};
    Content content;
    bytes.bytes = cart_file_read_include(folder, path, &bytes.size, why);
    int part = -1;
    if (bytes.bytes && content_read_include(&content, name, &bytes, why)) {
        part = open_cart_add(cart, name, path, &content);
        message_fail(why, "too many files are open: save the cart and load it again");
    }
    if (part >= 0) {
        cart->files[part]->text = buffer_copy(&bytes);
        cart->files[part]->disk = bytes;
    } else {
        buffer_free(&bytes);
    }
    return part;
}

static void follow(Project *project, FolderCache *cache, Inclusion *inclusion)
{
    OpenCart *cart = &project->cart;
    const SourceFile *own = cart->files[PART_CODE];
    Path folder = *own->path.text ? path_folder(own->path.text) : project->home.root_path;
    Spelling name = spell(inclusion->name, &own->text);
    Path path = open_cart_path(cart_file_include_path(cache, folder.text, name.utf8).text);
    watch_add(&project->watch, path.text);
    inclusion->part = *path.text ? find_file(cart, path.text) : -1;
    if (inclusion->part < 0)
        inclusion->part = add_file(cart, folder.text, name.utf8, path.text, &inclusion->fault);
}

static bool has_same_names(const Document *document, const Inclusion *inclusions, size_t count)
{
    for (size_t i = 0; i < count && count == document->inclusion_count; i++)
        if (strcmp(inclusions[i].name, document->inclusions[i].name) != 0)
            return false;
    return count == document->inclusion_count;
}

static void mark_dropped(Document *document)
{
    for (int part = PART_FIRST_INCLUDE; part < document->part_count; part++) {
        bool is_dropped = true;
        for (size_t i = 0; i < document->inclusion_count; i++)
            is_dropped &= document->inclusions[i].part != part;
        if (is_dropped != document->parts[part].is_dropped)
            document->parts[part].revision = ++document->revision;
        document->parts[part].is_dropped = is_dropped;
    }
}

void includes_link(Project *project, bool is_thorough)
{
    Document *document = project->cart.document;
    const Part *code = &document->parts[PART_CODE];
    project->linked_revision = code->revision;
    Buffer found = {0};
    fc8_source_includes((const char *)code->bytes.bytes, code->bytes.size, note_name, &found);
    Inclusion *inclusions = (void *)found.bytes;
    size_t count = found.size / sizeof *inclusions;
    if (found.has_lost_bytes || (!is_thorough && has_same_names(document, inclusions, count))) {
        buffer_free(&found);
        return;
    }
    FolderCache cache = {0};
    for (size_t i = 0; i < count; i++)
        follow(project, &cache, &inclusions[i]);
    folder_cache_clear(&cache);
    free(document->inclusions);
    document->inclusions = inclusions;
    document->inclusion_count = count;
    mark_dropped(document);
}
