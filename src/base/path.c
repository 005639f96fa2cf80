#include "base/path.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

Path path_join(const char *folder, const char *name)
{
    if (!*folder)
        return (Path){""};
    return path_format("%s%s%s", folder, path_ends_with(folder, "/") ? "" : "/", name);
}

Path path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return (Path){"."};
    return path_format("%.*s", slash == path ? 1 : (int)(slash - path), path);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_stem(const char *path)
{
    static const char *const endings[] = {".png", ".rom", ".p8"};
    Path stem = path_format("%s", path_name(path));
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (path_ends_with(stem.text, endings[i]))
            stem.text[strlen(stem.text) - strlen(endings[i])] = '\0';
    return stem;
}

Path path_shorten(const char *name, size_t room)
{
    size_t length = strlen(name);
    if (length <= room)
        return path_format("%s", name);
    size_t kept = room - strlen("~12345678");
    while (kept > 0 && (name[kept] & 0xc0) == 0x80)
        kept--;
    return path_format("%.*s~%08" PRIx32, (int)kept, name,
                       (uint32_t)crc32_z(0, (const uint8_t *)name, length));
}

bool path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t wanted = strlen(ending);
    return length >= wanted && strcasecmp(path + length - wanted, ending) == 0;
}

bool path_names_cart(const char *path)
{
    return path_ends_with(path, ".p8") || path_ends_with(path, ".png") ||
           path_ends_with(path, ".p8.rom");
}

static bool is_part(const char *part, size_t length, const char *wanted)
{
    return length == strlen(wanted) && strncmp(part, wanted, length) == 0;
}

Path path_tidy(const char *path)
{
    if (strlen(path) >= PATH_SIZE - 1)
        return (Path){""};
    bool is_absolute = *path == '/' || *path == '\\';
    Path tidy = {"/"};
    size_t floor = is_absolute; // what no ".." can take away
    size_t size = floor;        // each part is followed by a slash
    for (size_t length; *path; path += length + (path[length] != '\0')) {
        length = strcspn(path, "/\\");
        bool goes_up = is_part(path, length, "..");
        if (goes_up && size > floor) {
            for (size--; size > floor && tidy.text[size - 1] != '/';)
                size--;
        } else if (length > 0 && !is_part(path, length, ".") && !(goes_up && is_absolute)) {
            memcpy(tidy.text + size, path, length);
            size += length;
            tidy.text[size++] = '/';
            floor = goes_up ? size : floor;
        }
    }
    tidy.text[size > 1 ? size - 1 : size] = '\0';
    return tidy;
}

bool path_is_hidden(const char *path)
{
    for (size_t length; *path; path += length + (path[length] != '\0')) {
        length = strcspn(path, "/");
        if (*path == '.' && !is_part(path, length, ".") && !is_part(path, length, ".."))
            return true;
    }
    return false;
}

const char *path_below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    if (length == 0 || strncmp(folder, path, length) != 0)
        return NULL;
    if (folder[length - 1] == '/' || !path[length])
        return path + length;
    return path[length] == '/' ? path + length + 1 : NULL;
}
