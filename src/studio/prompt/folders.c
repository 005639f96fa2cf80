// The current folder, and the files that typed names mean.
#include "platform/files.h"
#include "platform/spelling.h"
#include "studio/prompt/parts.h"
#include "studio/widgets/clipboard_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *folder;
    Entries list;
} Reading;

static void add_name(void *user, const char *name, bool is_regular)
{
    Reading *reading = user;
    Entries *list = &reading->list;
    if (*name == '.')
        return;
    bool is_folder = !is_regular && files_is_folder(path_join(reading->folder, name).text);
    Buffer entry = {0};
    char **names = realloc(list->names, (list->count + 1) * sizeof *names);
    if (names)
        list->names = names;
    if (names && buffer_append_format(&entry, "%s%s", name, is_folder ? "/" : ""))
        names[list->count++] = (char *)entry.bytes;
}

static bool names_folder(const char *name)
{
    return path_ends_with(name, "/");
}

// Folders come first, and letter case counts last.
static int compare_names(const void *one, const void *other)
{
    const unsigned char *a = *(const unsigned char *const *)one,
                        *b = *(const unsigned char *const *)other;
    int order = names_folder((const char *)b) - names_folder((const char *)a);
    for (size_t at = 0; !order && (a[at] || b[at]); at++)
        order = tolower(a[at]) - tolower(b[at]);
    return order ? order : strcmp((const char *)a, (const char *)b);
}

Entries folders_list(const char *folder)
{
    Reading reading = {.folder = folder};
    files_list(folder, add_name, &reading);
    if (reading.list.count > 1)
        qsort(reading.list.names, reading.list.count, sizeof(char *), compare_names);
    return reading.list;
}

void folders_free_list(Entries *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (Entries){0};
}

Path folders_typed_form(const char *name)
{
    fc8_message remark;
    Buffer typed = clipboard_text_read(name, false, &remark);
    Path form = path_format("%s", typed.bytes ? (const char *)typed.bytes : "");
    buffer_free(&typed);
    return form;
}

// A name may have capitals and accents that cannot be typed here, so it is also found as `ls` shows
// it and as Tab completes it.
static bool is_spelling_of(const char *typed, const char *name)
{
    Path shown, typed_shown;
    canvas_spell(shown.text, PATH_SIZE, name);
    canvas_spell(typed_shown.text, PATH_SIZE, typed);
    return strcmp(shown.text, typed_shown.text) == 0 ||
           strcmp(folders_typed_form(name).text, folders_typed_form(typed).text) == 0;
}

static Path find_in(const char *folder, const char *typed)
{
    Path path = path_join(folder, typed);
    Entries list = files_exist(path.text) ? (Entries){0} : folders_list(folder);
    for (size_t i = list.count; i-- > 0;) {
        list.names[i][strcspn(list.names[i], "/")] = '\0';
        if (is_spelling_of(typed, list.names[i]))
            path = path_join(folder, list.names[i]);
    }
    folders_free_list(&list);
    return path;
}

Path folders_respell(const char *path)
{
    return find_in(path_folder(path).text, path_name(path));
}

static Path find_below(const char *folder, const char *name)
{
    Path path = path_format("%s", folder);
    for (name += strspn(name, "/\\"); *name; name += strspn(name, "/\\")) {
        size_t size = strcspn(name, "/\\");
        path = find_in(path.text, path_format("%.*s", (int)size, name).text);
        name += size;
    }
    return path_tidy(path.text);
}

// A slash stands for the root path, as in PICO-8, unless only the machine itself has such a file.
Path folders_find(const Prompt *prompt, const char *name)
{
    if (*name != '/')
        return path_is_absolute(name) ? path_tidy(name) : find_below(prompt->folder.text, name);
    Path in_root = find_below(prompt_home(prompt)->root_path.text, name);
    Path real = find_below("/.", name);
    return name[1] && !files_exist(in_root.text) && files_exist(real.text) ? real : in_root;
}

static bool is_root(const Prompt *prompt, const char *path)
{
    const char *root = prompt_home(prompt)->root_path.text;
    return files_are_same(path, root) || strcmp(path_tidy(path).text, path_tidy(root).text) == 0;
}

Path folders_show(const Prompt *prompt, const char *path)
{
    Path root = path_resolve(prompt_home(prompt)->root_path.text), resolved = path_resolve(path);
    const char *below = *root.text ? path_below(root.text, resolved.text) : NULL;
    if (is_root(prompt, path))
        return (Path){"/"};
    return below ? path_format("/%s", below) : path_format("%s", path);
}

// The root path is made only once something is put there.
static bool find_folder(Prompt *prompt, const char *name, Path *folder)
{
    *folder = folders_find(prompt, name);
    if (files_opens_as_folder(folder->text) || is_root(prompt, folder->text))
        return true;
    paper_printf(&prompt->paper, INK_ERROR, "there is no folder %s", *name ? name : folder->text);
    return false;
}

void command_ls(Prompt *prompt, const char *argument)
{
    Path folder;
    if (!find_folder(prompt, argument, &folder))
        return;
    Entries list = folders_list(folder.text);
    paper_printf(&prompt->paper, INK_NAME, "%s%s", folders_show(prompt, folder.text).text,
                 list.count ? "" : " is empty");
    for (size_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        paper_print(&prompt->paper,
                    names_folder(name)      ? INK_FOLDER
                    : path_names_cart(name) ? INK_TEXT
                                            : INK_FAINT,
                    name);
    }
    folders_free_list(&list);
}

// As in PICO-8, there is nothing above the root path.
void command_cd(Prompt *prompt, const char *argument)
{
    Path folder = prompt->folder;
    bool stays = strncmp(argument, "..", 2) == 0 && is_root(prompt, folder.text);
    if (!stays && !find_folder(prompt, argument, &folder))
        return;
    prompt->folder = folder;
    paper_print(&prompt->paper, INK_NAME, folders_show(prompt, folder.text).text);
}

void command_mkdir(Prompt *prompt, const char *argument)
{
    Path folder = folders_find(prompt, argument);
    if (files_exist(folder.text))
        paper_printf(&prompt->paper, INK_ERROR, "%s is there already", argument);
    else if (!files_make_folder(folder.text))
        paper_printf(&prompt->paper, INK_ERROR, "cannot make the folder %s", folder.text);
}

void command_folder(Prompt *prompt, const char *argument)
{
    const Home *home = prompt_home(prompt);
    Span which = {argument, strlen(argument)};
    Path folder = !*argument ? prompt->folder
                  : span_is(which, "backups") || span_is(which, "backup")
                      ? project_backup_folder(prompt->run.project)
                  : span_is(which, "desktop") ? home->desktop
                  : span_is(which, "config")  ? home->folder
                                              : (Path){""};
    if (!*folder.text) {
        paper_print(&prompt->paper, INK_ERROR, "folder takes backups, desktop, config or nothing");
        return;
    }
    if (files_make_folder(folder.text))
        folder = path_resolve(folder.text);
    if (prompt->hand_over) {
        prompt->hand_over(folder.text);
        paper_print(&prompt->paper, INK_TEXT, "downloaded as a zip");
        return;
    }
    paper_print(&prompt->paper, INK_NAME, folder.text);
    if (prompt->show_folder && files_is_folder(folder.text))
        prompt->show_folder(folder.text);
}
