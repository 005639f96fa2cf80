#include "runner/case_file.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TICKS = 20 };

static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

// Ends `text` at the marker, less `kept` characters of it, and returns what follows, or NULL.
static char *cut(char *text, const char *marker, size_t kept)
{
    char *found = strstr(text, marker);
    if (!found)
        return NULL;
    found[kept] = '\0';
    return found + strlen(marker);
}

static const char *parse_input(const char *line, Case *parsed)
{
    static const struct {
        const char *name;
        int values;
    } devices[] = {
        [CASE_PAD] = {" pad ", 2}, [CASE_MOUSE] = {" mouse ", 3}, [CASE_KEY] = {" key ", 1}};

    if (parsed->input_count == CASE_MAX_INPUTS)
        return "too many --input lines";
    CaseInput *input = &parsed->inputs[parsed->input_count++];
    char *rest;
    input->tick = (int)strtol(line, &rest, 10);
    for (CaseDevice device = CASE_PAD; device <= CASE_KEY; device++) {
        const char *values = after(rest, devices[device].name);
        if (!values)
            continue;
        input->device = device;
        for (int i = 0; i < devices[device].values; i++, values = rest)
            input->values[i] = (int)strtol(values, &rest, 0);
        return NULL;
    }
    return "--input names no device";
}

static const char *parse_sound(const char *line, Case *parsed)
{
    char *end;
    parsed->has_sound = true;
    parsed->sound = (uint32_t)strtoul(line, &end, 16);
    return end == line + strlen(" 01234567") ? NULL : "--sound needs a checksum of 8 hex digits";
}

static const char *parse_option(const char *line, Case *parsed)
{
    const char *ticks = after(line, "--ticks ");
    const char *input = after(line, "--input ");
    const char *sound = after(line, "--sound");
    if (ticks)
        parsed->ticks = (int)strtol(ticks, NULL, 10);
    if (after(line, "--every-tick"))
        parsed->every_tick = true;
    if (sound)
        return parse_sound(sound, parsed);
    return input ? parse_input(input, parsed) : NULL;
}

const char *case_file_next(char **text, Case *parsed)
{
    char *block = *text;
    *text = cut(block, "\n=== ", 1);
    *parsed = (Case){.ticks = DEFAULT_TICKS};
    parsed->name = after(block, "=== ") ? after(block, "=== ") : block;

    char *code = cut(block, "\n", 0);
    char *status = code ? cut(code, "\n--- status ", 1) : NULL;
    char *picture = status ? cut(status, " picture ", 0) : NULL;
    parsed->printed = picture ? cut(picture, "\n", 0) : NULL;
    if (!parsed->printed)
        return "it has no recorded result";
    parsed->code = code;
    parsed->status = (int)strtol(status, NULL, 10);
    parsed->picture = picture;

    for (const char *line = code; *line; line = strchr(line, '\n') + 1) {
        const char *fault = parse_option(line, parsed);
        if (fault)
            return fault;
    }
    return NULL;
}
