// Files that other programs change while they are open here.
#include "studio/project/parts.h"

#include "base/message.h"
#include "platform/files.h"

static bool read_newer(const OpenCart *cart, int part, Content *theirs, fc8_message *why)
{
    const SourceFile *file = cart->files[part];
    const char *name = cart->document->parts[part].name;
    return name ? content_read_include(theirs, name, &file->newer, why)
                : content_read_cart(theirs, file->path.text, &file->newer, why);
}

static bool is_same(const Buffer *a, const Buffer *b)
{
    return buffer_equals(a, b->bytes, b->size);
}

// Each byte of the ROM comes from the side that changed it, and each other part as a whole.
// `merged` is a view, whose ROM is in `rom`. False if both changed one thing differently.
static bool merge(const OpenCart *cart, int part, const Content *theirs, Content *merged,
                  uint8_t rom[FC8_ROM_SIZE])
{
    const Buffer *saved = cart->files[part]->saved.parts;
    const Buffer *other = theirs->parts;
    *merged = content_view(cart->document, part);
    Buffer *ours = merged->parts;
    for (int index = PART_LABEL; index < CONTENT_PARTS; index++) {
        if (!ours[index].bytes || is_same(&other[index], &saved[index]))
            continue;
        if (!is_same(&ours[index], &saved[index]) && !is_same(&ours[index], &other[index]))
            return false;
        ours[index] = other[index];
    }
    for (size_t at = 0; at < ours[PART_ROM].size; at++) {
        uint8_t old = saved[PART_ROM].bytes[at];
        uint8_t our = ours[PART_ROM].bytes[at];
        uint8_t their = other[PART_ROM].bytes[at];
        if (our != old && their != old && our != their)
            return false;
        rom[at] = our == old ? their : our;
    }
    if (ours[PART_ROM].bytes)
        ours[PART_ROM] = BUFFER_VIEW(rom, FC8_ROM_SIZE);
    return true;
}

static bool settle(OpenCart *cart, int part, Content *theirs, ConflictChoice choice,
                   fc8_message *why)
{
    uint8_t rom[FC8_ROM_SIZE];
    Content wanted = *theirs;
    if (choice == CONFLICT_MERGE && !merge(cart, part, theirs, &wanted, rom))
        return message_fail(why, "both have changed the same thing");
    if (choice != CONFLICT_KEEP_OURS && !open_cart_replace(cart, part, &wanted))
        return message_no_memory(why);
    open_cart_accept(cart, part, &cart->files[part]->newer, theirs);
    return true;
}

// No choice is needed unless the two sides have changes that differ.
static void settle_unasked(Project *project, int part)
{
    OpenCart *cart = &project->cart;
    SourceFile *file = cart->files[part];
    Content theirs;
    if (!read_newer(cart, part, &theirs, NULL))
        return;
    Content ours = content_view(cart->document, part);
    if (content_equals(&theirs, &file->saved) || content_equals(&theirs, &ours)) {
        settle(cart, part, &theirs, CONFLICT_KEEP_OURS, NULL);
    } else if (!open_cart_is_edited(cart, part)) {
        document_end_step(cart->document);
        if (settle(cart, part, &theirs, CONFLICT_RELOAD, NULL))
            message_fail(&project->notice, "reloaded %s", path_name(file->path.text));
        document_end_step(cart->document);
    }
    content_free(&theirs);
}

static void look_at(Project *project, int part)
{
    SourceFile *file = project->cart.files[part];
    watch_add(&project->watch, file->path.text);
    buffer_free(&file->newer);
    Buffer now = files_read(file->path.text, FILES_CART_LIMIT, NULL);
    if (now.bytes && !is_same(&file->disk, &now)) {
        file->newer = now;
        settle_unasked(project, part);
        project->recovery.revision = 0;
        return;
    }
    if (file->disk.bytes && !files_exist(file->path.text)) {
        buffer_free(&file->disk);
        file->is_lost = true;
        project->recovery.revision = 0;
        if (!project->cart.document->parts[part].is_dropped)
            message_fail(&project->notice, "%s is gone from the disk", path_name(file->path.text));
    }
    buffer_free(&now);
}

void outside_look(Project *project)
{
    watch_clear(&project->watch);
    for (int part = PART_CODE; part < project->cart.document->part_count; part++)
        if (*project->cart.files[part]->path.text)
            look_at(project, part);
    includes_link(project, true);
}

static int part_in_conflict(const OpenCart *cart)
{
    for (int part = PART_CODE; part < cart->document->part_count; part++) {
        bool matters = !cart->document->parts[part].is_dropped || open_cart_is_edited(cart, part);
        if (cart->files[part]->newer.bytes && matters)
            return part;
    }
    return -1;
}

bool project_conflict(const Project *project, Conflict *conflict)
{
    const OpenCart *cart = &project->cart;
    int part = part_in_conflict(cart);
    if (part < 0)
        return false;
    Content theirs;
    Content merged;
    uint8_t rom[FC8_ROM_SIZE];
    *conflict = (Conflict){.path = cart->files[part]->path.text};
    conflict->can_reload = read_newer(cart, part, &theirs, &conflict->fault);
    conflict->can_merge = conflict->can_reload && merge(cart, part, &theirs, &merged, rom);
    content_free(&theirs);
    return true;
}

bool project_resolve(Project *project, ConflictChoice choice, fc8_message *why)
{
    OpenCart *cart = &project->cart;
    int part = part_in_conflict(cart);
    if (part < 0)
        return true;
    SourceFile *file = cart->files[part];
    Content theirs;
    bool is_settled = choice == CONFLICT_KEEP_OURS;
    if (read_newer(cart, part, &theirs, why)) {
        document_end_step(cart->document);
        is_settled = settle(cart, part, &theirs, choice, why);
        document_end_step(cart->document);
        content_free(&theirs);
    } else if (is_settled) {
        buffer_free(&file->disk);
        file->disk = file->newer;
        file->newer = (Buffer){0};
        file->is_lost = true;
    }
    outside_look(project);
    project->recovery.revision = 0;
    return is_settled;
}
