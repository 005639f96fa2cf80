#include "session/capture/naming.h"

#include "base/message.h"
#include "platform/files.h"

#include <stdio.h>
#include <string.h>

// Leaves what is allowed in a file's name on every system, the FAT of handhelds included.
static void copy_safely(char part[NAME_PART_SIZE], const char *text, size_t size)
{
    // Leaves room for the "_" before a number.
    snprintf(part, NAME_PART_SIZE - 1, "%.*s", (int)size, text);
    message_make_plain(part);
    for (char *c = part; *c; c++) {
        if (strchr("/\\:*?\"<>|\t\n", *c))
            *c = '_';
    }
}

static CaptureName name_from_text(const char *text, size_t size)
{
    CaptureName name = {0};
    copy_safely(name.before, text, size);
    // Such a file would be hidden, or be taken for a flag.
    if (name.before[0] == '.' || name.before[0] == '-')
        name.before[0] = '_';
    return name;
}

static CaptureName with_number(CaptureName name)
{
    name.before[strlen(name.before)] = '_';
    name.numbered = true;
    return name;
}

CaptureName name_after_cart(const char *cart_path)
{
    Path stem = path_stem(cart_path);
    return with_number(name_from_text(stem.text, strlen(stem.text)));
}

CaptureName name_from_pattern(const char *pattern)
{
    size_t size = strlen(pattern);
    if (size > 4 && (path_ends_with(pattern, ".png") || path_ends_with(pattern, ".gif") ||
                     path_ends_with(pattern, ".wav")))
        size -= 4;
    const char *number = strstr(pattern, "%d");
    size_t before = number ? (size_t)(number - pattern) : size;
    CaptureName name = name_from_text(pattern, before);
    name.numbered = number != NULL;
    if (number)
        copy_safely(name.after, number + 2, size - before - 2);
    return name;
}

static Path first_free(NameHistory *history, const char *folder, CaptureName name,
                       const char *extension)
{
    // Going on from the last number spares a cart that saves every frame a search each time.
    if (strcmp(history->name.before, name.before) != 0 ||
        strcmp(history->name.after, name.after) != 0)
        history->number = 0;
    history->name = name;
    for (;; history->number++) {
        Path file = path_format("%s%d%s%s", name.before, history->number, name.after, extension);
        Path path = path_join(folder, file.text);
        if (!files_exist(path.text))
            return path;
    }
}

Path name_choose(NameHistory *history, const char *folder, const CaptureName *name,
                 const char *extension, bool may_replace)
{
    if (name->numbered)
        return first_free(history, folder, *name, extension);
    Path path = path_join(folder, path_format("%s%s", name->before, extension).text);
    if (!may_replace && files_exist(path.text) && strcmp(path.text, history->path.text) != 0)
        return first_free(history, folder, with_number(*name), extension);
    history->path = path;
    return path;
}
