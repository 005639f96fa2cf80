#include "player/settings/file.h"

#include "base/lines.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 320 };

static bool insert(SettingsFile *file, size_t at, const char *text, size_t size)
{
    char **lines = (char **)realloc((void *)file->lines, (file->count + 1) * sizeof *lines);
    if (!lines)
        return false;
    file->lines = lines;
    char *line = malloc(size + 1);
    if (!line)
        return false;
    memcpy(line, text, size);
    line[size] = 0;
    memmove((void *)&lines[at + 1], (void *)&lines[at], (file->count++ - at) * sizeof *lines);
    lines[at] = line;
    return true;
}

static void erase(SettingsFile *file, size_t at)
{
    free(file->lines[at]);
    memmove((void *)&file->lines[at], (void *)&file->lines[at + 1],
            (--file->count - at) * sizeof *file->lines);
}

bool settings_file_parse(SettingsFile *file, const char *text, size_t size)
{
    *file = (SettingsFile){0};
    Buffer copy = {0};
    Lines lines;
    bool is_whole =
        buffer_set(&copy, text, strnlen(text, size)) && lines_open(&lines, &copy, "", NULL);
    for (const char *line; is_whole && (line = lines_cut(&lines));)
        is_whole = insert(file, file->count, line, strlen(line));
    buffer_free(&copy);
    return is_whole;
}

char *settings_file_format(const SettingsFile *file)
{
    Buffer text = {0};
    for (size_t i = 0; i < file->count; i++)
        buffer_append_format(&text, "%s\n", file->lines[i]);
    buffer_finish(&text, NULL);
    return (char *)text.bytes;
}

void settings_file_free(SettingsFile *file)
{
    while (file->count)
        erase(file, file->count - 1);
    free((void *)file->lines);
    file->lines = NULL;
}

static void spell_heading(char heading[LINE_SIZE], const char *cart)
{
    snprintf(heading, LINE_SIZE, "[%.*s]", LINE_SIZE - 3, cart);
    for (char *at = heading; *at; at++) {
        if (iscntrl((unsigned char)*at))
            *at = '?';
    }
}

// The index of the section's first line after its heading, or past the end if there is none.
static size_t section_start(const SettingsFile *file, const char *cart)
{
    if (!cart)
        return 0;
    char heading[LINE_SIZE];
    spell_heading(heading, cart);
    size_t at = 0;
    while (at < file->count && strcmp(file->lines[at], heading) != 0)
        at++;
    return at + 1;
}

bool settings_file_next(const SettingsFile *file, const char *cart, SettingsEntry *entry)
{
    size_t at = entry->line ? entry->line : section_start(file, cart);
    for (; at < file->count && file->lines[at][0] != '['; at++) {
        const char *line = file->lines[at];
        if (!line[0] || line[0] == '#' || !strncmp(line, "//", 2))
            continue;
        size_t size = strcspn(line, " \t");
        snprintf(entry->name, sizeof entry->name, "%.*s", (int)size, line);
        entry->value = line + size + strspn(line + size, " \t");
        entry->line = at + 1;
        return true;
    }
    return false;
}

// Removes the entries whose names agree with `name` in `size` bytes.
static void remove_matches(SettingsFile *file, const char *cart, const char *name, size_t size)
{
    SettingsEntry entry = {0};
    while (settings_file_next(file, cart, &entry)) {
        if (!strncmp(entry.name, name, size))
            erase(file, --entry.line);
    }
}

void settings_file_remove(SettingsFile *file, const char *cart, const char *name_prefix)
{
    remove_matches(file, cart, name_prefix, strlen(name_prefix));
}

bool settings_file_set(SettingsFile *file, const char *cart, const char *name, const char *value)
{
    char line[LINE_SIZE];
    remove_matches(file, cart, name, SETTINGS_NAME_SIZE);
    size_t start = section_start(file, cart);
    if (start > file->count) {
        spell_heading(line, cart);
        if (!insert(file, file->count, "", 0) || !insert(file, file->count, line, strlen(line)))
            return false;
        start = file->count;
    }
    size_t end = start;
    for (size_t at = start; at < file->count && file->lines[at][0] != '['; at++) {
        if (file->lines[at][0])
            end = at + 1;
    }
    snprintf(line, sizeof line, "%s %s", name, value);
    return insert(file, end, line, strlen(line));
}
