#include "studio/project/parts.h"

#include "base/message.h"
#include "commands/export/cart.h"
#include "platform/bundled.h"
#include "platform/files.h"
#include "platform/spelling.h"
#include "storage/backup.h"
#include "storage/bbs_cache.h"
#include "storage/cart_files.h"
#include "studio/document/derive.h"

#include <stdlib.h>
#include <string.h>

bool project_needs_name(const Project *project)
{
    const char *path = project_path(project);
    fc8_format format;
    return !cart_file_format_of(path, &format) || files_is_in_zip(path) ||
           bbs_cache_holds(project->home.folder.text, path) ||
           path_below(bundled_path("carts").text, path);
}

Path project_unused_name(const Project *project, const char *folder)
{
    Path stem = *project_path(project) ? path_stem(project_path(project)) : (Path){"untitled"};
    if (path_ends_with(stem.text, ".lua"))
        stem.text[strlen(stem.text) - strlen(".lua")] = '\0';
    Path path = path_join(folder, path_format("%s.p8", stem.text).text);
    for (int number = 1; files_exist(path.text); number++)
        path = path_join(folder, path_format("%s_%d.p8", stem.text, number).text);
    return path;
}

static bool is_own_file(const Project *project, const char *path)
{
    return strcmp(open_cart_path(path).text, project_path(project)) == 0 ||
           files_are_same(path, project_path(project));
}

bool project_would_replace(const Project *project, const char *path)
{
    return files_exist(path) && !is_own_file(project, path);
}

// A file that is about to be written.
typedef struct {
    const Home *home;
    Path path;
    const Buffer *expected; // what it must still hold, or NULL for whatever it does
} Destination;

static bool is_as_expected(void *user, fc8_message *why)
{
    const Destination *target = user;
    const char *path = target->path.text;
    return !target->expected || !files_exist(path) ||
           (target->expected->bytes && files_holds(path, target->expected)) ||
           message_fail(why, "cannot save %s: another program has changed it, or it cannot be read",
                        path);
}

static bool write_text(Destination *target, const Buffer *text, fc8_message *why)
{
    const char *path = target->path.text;
    Path backup;
    return files_holds(path, text) || (backup_keep(target->home, path, text, &backup, why) &&
                                       files_save(path, text->bytes, text->size,
                                                  &(ReplaceCheck){target, is_as_expected}, why));
}

// Takes the bytes.
static bool note_saved(OpenCart *cart, int part, const Destination *target, Buffer *bytes,
                       bool is_text, fc8_message *why)
{
    Content ours = content_view(cart->document, part);
    Content saved;
    ours.is_text = is_text;
    if (!content_copy(&saved, &ours))
        return message_no_memory(why);
    cart->files[part]->path = target->path;
    open_cart_accept(cart, part, bytes, &saved);
    return true;
}

static bool save_text(OpenCart *cart, int part, Destination *target, fc8_message *why)
{
    fc8_message cause;
    Buffer text = open_cart_write(cart, part, &cause);
    if (!text.bytes)
        return message_fail(why, "cannot save %s: %s", target->path.text, cause.text);
    bool is_saved =
        write_text(target, &text, why) && note_saved(cart, part, target, &text, true, why);
    buffer_free(&text);
    return is_saved;
}

// `copies` marks those that are to be left out, and may be NULL.
static bool save_includes(Project *project, const bool *copies, fc8_message *why)
{
    OpenCart *cart = &project->cart;
    for (int part = PART_FIRST_INCLUDE; part < cart->document->part_count; part++) {
        const SourceFile *file = cart->files[part];
        if (!(copies && copies[part]) && open_cart_is_unsaved(cart, part) &&
            !save_text(cart, part, &(Destination){&project->home, file->path, &file->disk}, why))
            return false;
    }
    return true;
}

// Where a cart in the folder looks for the include, or "" if that is not below the folder.
static Path place_below(const char *folder, const Part *include)
{
    Path name = path_tidy(include->name);
    if (include->is_dropped || path_is_absolute(name.text) || strncmp(name.text, "../", 3) == 0)
        return (Path){""};
    return cart_file_include_path(NULL, folder, name.text);
}

static bool copy_include(const OpenCart *cart, int part, const char *path, fc8_message *why)
{
    Buffer text = open_cart_write(cart, part, why);
    bool is_copied = text.bytes && files_save(path, text.bytes, text.size, NULL, why);
    buffer_free(&text);
    return is_copied;
}

// The includes that the new folder lacks go along, and are the cart's once it is there too.
static bool save_elsewhere(Project *project, Destination *target, fc8_message *why)
{
    OpenCart *cart = &project->cart;
    Path folder = path_folder(target->path.text);
    bool copies[MOST_PARTS] = {false};
    bool is_saved = true;
    for (int part = PART_FIRST_INCLUDE; part < cart->document->part_count && is_saved; part++) {
        Path place = place_below(folder.text, &cart->document->parts[part]);
        if (*place.text && !files_exist(place.text))
            is_saved = copies[part] = copy_include(cart, part, place.text, why);
    }
    is_saved =
        is_saved && save_includes(project, copies, why) && save_text(cart, PART_CODE, target, why);
    for (int part = PART_FIRST_INCLUDE; part < cart->document->part_count; part++) {
        if (!copies[part])
            continue;
        Path place = place_below(folder.text, &cart->document->parts[part]);
        if (is_saved)
            cart->files[part]->path = place; // the next look finds that it holds the part
        else
            files_remove(place.text);
    }
    return is_saved;
}

// The command's last word before it writes.
static bool prepare_export(void *user, const char *path, bool is_written, fc8_message *why)
{
    const Destination *target = user;
    Path backup;
    return !is_written || (is_as_expected(user, why) &&
                           backup_keep(target->home, path, &BUFFER_VIEW("", 0), &backup, why));
}

static void ignore_line(const char *line)
{
    (void)line;
}

static bool export_to(Project *project, Destination *target, const Terminal *terminal,
                      fc8_message *why)
{
    fc8_message cause;
    fc8_cart *cart = document_derive(project->cart.document, NULL, &cause);
    Arguments *arguments = calloc(1, sizeof *arguments);
    bool is_written = false;
    if (!cart) {
        message_fail(why, "cannot save %s: %s", target->path.text, cause.text);
    } else if (!arguments) {
        message_no_memory(why);
    } else {
        arguments->target = TARGET_CART;
        arguments->path = target->path;
        Command command = {.cart = cart,
                           .cart_path = *project_path(project) ? project_path(project) : "untitled",
                           .home = &project->home,
                           .terminal = terminal ? terminal : &(Terminal){.report = ignore_line},
                           .guard = &(FileGuard){target, prepare_export}};
        is_written = export_cart(&command, arguments, why);
    }
    free(arguments);
    fc8_cart_free(cart);
    return is_written;
}

// A picture or a ROM has no #include lines or unknown sections, and a ROM has no label.
static bool may_stand_for(const Project *project, fc8_format format)
{
    const Document *document = project->cart.document;
    return !project->cart.files[PART_CODE]->text.bytes && !document->inclusion_count &&
           (format == FC8_FORMAT_PNG || !document->parts[PART_LABEL].bytes.size);
}

static bool save_stored(Project *project, Destination *target, fc8_format format,
                        const Terminal *terminal, fc8_message *why)
{
    OpenCart *cart = &project->cart;
    bool is_own = target->expected != NULL;
    if (is_own && target->expected->bytes && !project_has_unsaved(project))
        return true;
    if (is_own && format == FC8_FORMAT_ROM && cart->document->parts[PART_LABEL].bytes.size)
        return message_fail(why, "cannot save %s: a .p8.rom cannot hold the label",
                            target->path.text);
    if (!export_to(project, target, terminal, why))
        return false;
    if (!is_own && !may_stand_for(project, format))
        return true;
    Buffer bytes = files_read(target->path.text, FILES_CART_LIMIT, why);
    bool is_saved = bytes.bytes && note_saved(cart, PART_CODE, target, &bytes, false, why) &&
                    save_includes(project, NULL, why);
    buffer_free(&bytes);
    return is_saved;
}

static bool is_included(const OpenCart *cart, const char *path)
{
    for (int part = PART_FIRST_INCLUDE; part < cart->document->part_count; part++)
        if (files_are_same(cart->files[part]->path.text, path))
            return true;
    return false;
}

static bool save(Project *project, const char *path, const Terminal *terminal, fc8_message *why)
{
    OpenCart *cart = &project->cart;
    const SourceFile *own = cart->files[PART_CODE];
    Destination target = {&project->home, open_cart_path(path), NULL};
    if (is_own_file(project, path))
        target = (Destination){&project->home, own->path, &own->disk};
    fc8_format format;
    Conflict conflict;
    if (!cart_file_format_of(target.path.text, &format))
        return message_fail(why, "cannot save %s: a cart's name ends in .p8, .p8.png or .p8.rom",
                            path);
    if (project_conflict(project, &conflict))
        return message_fail(why, "%s has changed on the disk", path_name(conflict.path));
    if (files_is_in_zip(path))
        return message_fail(why, "cannot save %s: a zip cannot be written to", path);
    if (is_included(cart, path))
        return message_fail(why, "cannot save %s: the cart includes that file", path);
    if (format != FC8_FORMAT_TEXT)
        return save_stored(project, &target, format, terminal, why);
    if (!target.expected)
        return save_elsewhere(project, &target, why);
    return save_includes(project, NULL, why) && save_text(cart, PART_CODE, &target, why);
}

bool project_save(Project *project, const char *path, const Terminal *terminal, fc8_message *why)
{
    if (!path && project_needs_name(project))
        return message_fail(why, "the cart needs a name to be saved under");
    outside_look(project);
    Path name = path_format("%s", path ? path : project_path(project));
    bool is_saved = save(project, name.text, terminal, why);
    outside_look(project);
    recovery_update(project);
    return is_saved;
}
