// Tab: completes the name before the cursor, or lists what it could be. All text is P8SCII.
#include "studio/prompt/parts.h"
#include "studio/widgets/glyphs.h"

#include <string.h>

typedef struct {
    Span typed;
    Buffer names; // that begin with it, each between newlines
    size_t count;
    size_t shared; // how much of the first is in all
} Matches;

static void consider(void *user, const char *name)
{
    Matches *matches = user;
    size_t size = strlen(name);
    if (size < matches->typed.size || memcmp(name, matches->typed.text, matches->typed.size) != 0)
        return;
    if (matches->count > 0 &&
        strstr((const char *)matches->names.bytes, path_format("\n%s\n", name).text))
        return;
    if (!buffer_append_format(&matches->names, "%s%s\n", matches->count > 0 ? "" : "\n", name))
        return;
    size_t most = matches->count++ > 0 ? matches->shared : size;
    for (matches->shared = 0;
         matches->shared < most &&
         name[matches->shared] == (char)matches->names.bytes[1 + matches->shared];)
        matches->shared++;
}

static void consider_commands(Matches *matches)
{
    for (const PromptCommand *command = prompt_commands; command->name; command++)
        consider(matches, command->name);
}

static void consider_api(Matches *matches)
{
    const fc8_function *function;
    for (size_t i = 0; (function = fc8_function_at(i)); i++)
        if (*function->name != '_')
            consider(matches, function->name);
}

static void find_files(const Prompt *prompt, Span argument, bool wants_folders, Matches *matches)
{
    size_t name_at = argument.size;
    while (name_at > 0 && argument.text[name_at - 1] != '/')
        name_at--;
    char folder[TEXT_FIELD_ROOM * FC8_UTF8_PER_GLYPH + 1];
    fc8_text_to_utf8(folder, argument.text, name_at);
    matches->typed = span_from(argument, name_at);
    Entries list = folders_list(folders_find(prompt, folder).text);
    for (size_t i = 0; i < list.count; i++)
        if (!wants_folders || path_ends_with(list.names[i], "/"))
            consider(matches, folders_typed_form(list.names[i]).text);
    folders_free_list(&list);
}

// A name may hold spaces, and it may also follow switches or other names.
static void find_argument(const Prompt *prompt, ArgumentKind kind, Span argument, Matches *matches)
{
    if (kind == TAKES_TOPIC) {
        matches->typed = argument;
        consider_commands(matches);
        consider_api(matches);
        return;
    }
    for (size_t at = 0; at <= argument.size && matches->count == 0; at++)
        if (at == 0 || (argument.text[at - 1] == ' ' && at < argument.size))
            find_files(prompt, span_from(argument, at), kind == TAKES_FOLDER, matches);
}

static size_t word_start(const char *text, size_t end)
{
    while (end > 0 && glyph_is_wordy(text[end - 1]))
        end--;
    return end;
}

static void find_names(const Prompt *prompt, Span before, Matches *matches)
{
    const char *text = before.text;
    size_t word = word_start(text, before.size), path = word;
    while (path > 1 && strchr(".:", text[path - 1]) && glyph_is_wordy(text[path - 2]))
        path = word_start(text, path - 1);
    matches->typed = span_from(before, word);
    if (path == before.size)
        return;
    globals_list(prompt, (Span){text + path, word - path}, consider, matches);
    if (word == 0)
        consider_commands(matches);
    if (path == word)
        consider_api(matches);
}

static void find_matches(const Prompt *prompt, Span before, Matches *matches)
{
    size_t name_size = strcspn(before.text, " (\"'");
    const PromptCommand *command =
        name_size < before.size ? command_named((Span){before.text, name_size}) : NULL;
    size_t argument_at = name_size + strspn(before.text + name_size, " (\"'");
    if (command && command->takes != TAKES_NOTHING && command->takes != TAKES_TEXT &&
        argument_at <= before.size)
        find_argument(prompt, command->takes, span_from(before, argument_at), matches);
    else
        find_names(prompt, before, matches);
}

static void list_matches(Prompt *prompt, const Matches *matches)
{
    Buffer list = {0};
    char *utf8 = buffer_reserve(&list, matches->names.size * FC8_UTF8_PER_GLYPH);
    if (!utf8)
        return;
    fc8_text_to_utf8(utf8, (const char *)matches->names.bytes + 1, matches->names.size - 2);
    for (char *end = utf8; (end = strchr(end, '\n'));)
        *end = ' ';
    input_line_echo(&prompt->paper, prompt->line.field.text);
    paper_print(&prompt->paper, INK_NAME, utf8);
    buffer_free(&list);
}

void completion_extend(Prompt *prompt)
{
    TextField *field = &prompt->line.field;
    Matches matches = {0};
    field->anchor = field->cursor;
    find_matches(prompt, (Span){field->text, field->cursor}, &matches);
    if (matches.count > 0 && matches.shared > matches.typed.size)
        text_field_insert(field,
                          span_from((Span){(const char *)matches.names.bytes + 1, matches.shared},
                                    matches.typed.size));
    else if (matches.count > 1)
        list_matches(prompt, &matches);
    buffer_free(&matches.names);
}
