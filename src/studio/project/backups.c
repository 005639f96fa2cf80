// Copies of what is in memory, in the backup folder.
#include "studio/project/parts.h"

#include "base/message.h"
#include "fc8/text.h"
#include "platform/clock.h"
#include "storage/backup.h"

#include <string.h>

// The tag goes before the ending, as in "game.unsaved.p8".
static Path name_copy(const OpenCart *cart, int part, const char *tag)
{
    enum { LONGEST_STEM = 200 };
    const char *path = cart->files[part]->path.text;
    Path stem = *path ? path_stem(path) : (Path){"untitled"};
    const char *ending = part == PART_CODE ? ".p8" : strrchr(path, '.');
    if (path_ends_with(stem.text, ending))
        stem.text[strlen(stem.text) - strlen(ending)] = '\0';
    return path_format("%s.%s%s", path_shorten(stem.text, LONGEST_STEM).text, tag, ending);
}

static bool keep_bare_code(const Home *home, const char *name, const Buffer *code, fc8_message *why)
{
    Buffer text = {0};
    char *room = buffer_reserve(&text, code->size * FC8_UTF8_PER_GLYPH);
    if (!room)
        return message_no_memory(why);
    text.size = fc8_text_to_utf8(room, (const char *)code->bytes, code->size);
    bool is_kept = backup_store(home, path_format("%s.lua", name).text, &text, why);
    buffer_free(&text);
    return is_kept;
}

// Code that the file cannot hold goes beside it.
static bool keep(const Home *home, const OpenCart *cart, int part, const char *tag,
                 fc8_message *why)
{
    Path name = name_copy(cart, part, tag);
    Buffer text = open_cart_write(cart, part, NULL);
    Content rest = content_view(cart->document, part);
    if (!text.bytes && keep_bare_code(home, name.text, &rest.parts[PART_CODE], why)) {
        rest.parts[PART_CODE] = BUFFER_VIEW("", 0);
        text =
            content_write(&rest, cart->document->parts[part].name, &cart->files[part]->text, why);
    }
    bool is_kept = text.bytes && backup_store(home, name.text, &text, why);
    buffer_free(&text);
    return is_kept;
}

static bool keep_unsaved(const Home *home, const OpenCart *cart, int first, const char *tag,
                         fc8_message *why)
{
    for (int part = first; part < cart->document->part_count; part++)
        if (open_cart_is_unsaved(cart, part) && !keep(home, cart, part, tag, why))
            return false;
    return true;
}

bool backups_keep_unsaved(const Home *home, const OpenCart *cart, fc8_message *why)
{
    return keep_unsaved(home, cart, PART_CODE, "unsaved", why);
}

Path project_backup_folder(const Project *project)
{
    return backup_folder(&project->home);
}

bool project_back_up(Project *project, Path *copy, fc8_message *why)
{
    const OpenCart *cart = &project->cart;
    struct tm now = clock_local_date(clock_unix_time());
    Path tag = path_format("%04d%02d%02d-%02d%02d%02d", now.tm_year + 1900, now.tm_mon + 1,
                           now.tm_mday, now.tm_hour, now.tm_min, now.tm_sec);
    *copy =
        path_join(project_backup_folder(project).text, name_copy(cart, PART_CODE, tag.text).text);
    return keep(&project->home, cart, PART_CODE, tag.text, why) &&
           keep_unsaved(&project->home, cart, PART_FIRST_INCLUDE, tag.text, why);
}
