#include "studio/project/open_cart.h"

#include "base/message.h"
#include "platform/files.h"
#include "platform/spelling.h"

#include <stdlib.h>

Path open_cart_path(const char *path)
{
    Path whole = *path ? path_resolve_folder(path) : (Path){""};
    if (*whole.text || !*path)
        return whole;
    return path_tidy_whole(path_is_absolute(path) ? path
                                                  : path_join(path_resolve(".").text, path).text);
}

static void free_file(SourceFile *file)
{
    if (!file)
        return;
    content_free(&file->saved);
    buffer_free(&file->text);
    buffer_free(&file->disk);
    buffer_free(&file->newer);
    free(file);
}

static bool set_cart(Document *document, const Content *content)
{
    document->version = content->version;
    for (int part = 0; part < CONTENT_PARTS; part++)
        if (!document_set_part(document, part, content->parts[part].bytes,
                               content->parts[part].size))
            return false;
    return true;
}

int open_cart_add(OpenCart *cart, const char *name, const char *path, Content *saved)
{
    const Buffer *code = &saved->parts[PART_CODE];
    SourceFile *file = calloc(1, sizeof *file);
    int part = -1;
    if (file && name)
        part = document_add_include(cart->document, name, code->bytes, code->size);
    else if (file && set_cart(cart->document, saved))
        part = PART_CODE;
    if (part < 0) {
        content_free(saved);
        free(file);
        return -1;
    }
    *file = (SourceFile){.path = open_cart_path(path), .saved = *saved};
    cart->document->parts[part].lines_before = saved->lines_before;
    free_file(cart->files[part]);
    cart->files[part] = file;
    return part;
}

bool open_cart_start(OpenCart *cart, const char *path, fc8_message *why)
{
    *cart = (OpenCart){.document = document_create()};
    if (!cart->document)
        return message_no_memory(why);
    Content view = content_view(cart->document, PART_CODE);
    view.lines_before = NEW_CART_LINES_BEFORE;
    Content blank;
    return (content_copy(&blank, &view) && open_cart_add(cart, NULL, path, &blank) >= 0) ||
           message_no_memory(why);
}

bool open_cart_read(OpenCart *cart, const char *path, fc8_message *why)
{
    if (!open_cart_start(cart, path, why))
        return false;
    Buffer bytes = files_read(path, FILES_CART_LIMIT, why);
    // An empty file is a new cart's name, as after `touch`.
    if (bytes.bytes && !bytes.size) {
        cart->files[PART_CODE]->disk = bytes;
        return true;
    }
    Content content;
    bool is_read = bytes.bytes && content_read_cart(&content, path, &bytes, why);
    if (is_read) {
        open_cart_accept(cart, PART_CODE, &bytes, &content);
        is_read =
            set_cart(cart->document, &cart->files[PART_CODE]->saved) || message_no_memory(why);
    }
    buffer_free(&bytes);
    return is_read;
}

void open_cart_close(OpenCart *cart)
{
    for (int part = 0; part < MOST_PARTS; part++)
        free_file(cart->files[part]);
    document_free(cart->document);
    *cart = (OpenCart){0};
}

void open_cart_accept(OpenCart *cart, int part, Buffer *bytes, Content *content)
{
    SourceFile *file = cart->files[part];
    Buffer disk = *bytes; // which may be the file's `newer`
    *bytes = (Buffer){0};
    buffer_free(&file->newer);
    buffer_free(&file->disk);
    file->disk = disk;
    if (content->is_text)
        buffer_set(&file->text, disk.bytes, disk.size);
    content_free(&file->saved);
    file->saved = *content;
    file->is_lost = false;
    cart->document->parts[part].lines_before = content->lines_before;
    if (part == PART_CODE)
        cart->document->version = content->version;
    *content = (Content){0};
}

bool open_cart_replace(OpenCart *cart, int part, const Content *content)
{
    for (int index = 0; index < CONTENT_PARTS; index++) {
        const Buffer *bytes = &content->parts[index];
        if (bytes->bytes &&
            !document_replace(cart->document, content_part(part, index), bytes->bytes, bytes->size))
            return false;
    }
    return true;
}

bool open_cart_is_edited(const OpenCart *cart, int part)
{
    Content ours = content_view(cart->document, part);
    return !content_equals(&ours, &cart->files[part]->saved);
}

bool open_cart_is_unsaved(const OpenCart *cart, int part)
{
    return open_cart_is_edited(cart, part) ||
           (cart->files[part]->is_lost && !cart->document->parts[part].is_dropped);
}

Buffer open_cart_write(const OpenCart *cart, int part, fc8_message *why)
{
    Content ours = content_view(cart->document, part);
    return content_write(&ours, cart->document->parts[part].name, &cart->files[part]->text, why);
}
