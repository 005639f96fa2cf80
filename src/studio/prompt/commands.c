// The table of commands, and telling one from Lua.
#include "studio/prompt/parts.h"
#include "studio/widgets/glyphs.h"

#include <string.h>

static void command_cls(Prompt *prompt, const char *argument)
{
    (void)argument;
    paper_clear(&prompt->paper);
}

static void command_reboot(Prompt *prompt, const char *argument)
{
    (void)argument;
    prompt->request.kind = PROMPT_REBOOT;
}

static void command_splore(Prompt *prompt, const char *argument)
{
    (void)argument;
    prompt->request.kind = PROMPT_SPLORE;
}

static void command_keyconfig(Prompt *prompt, const char *argument)
{
    (void)argument;
    prompt->request.kind = PROMPT_KEYCONFIG;
}

static void command_shutdown(Prompt *prompt, const char *argument)
{
    (void)argument;
    prompt->request.kind = PROMPT_SHUTDOWN;
}

const PromptCommand prompt_commands[] = {
    {"load", "name", "Opens a cart. #id fetches one from the BBS, and @clip takes a pasted one.",
     TAKES_FILE, command_load},
    {"save", "[name]",
     "Saves the cart as a .p8, or as a .p8.png or .p8.rom if the name ends so. @clip copies it, "
     "and @url copies a link to it.",
     TAKES_FILE, command_save},
    {"run", "[text]", "Starts the cart, as ctrl+r does. stat(6) gives the text.", TAKES_TEXT,
     command_run},
    {"resume", "",
     "Lets a stopped cart go on, with the sprites, map and sounds as they are now. r is short for "
     "it.",
     TAKES_NOTHING, command_resume},
    {"r", "", NULL, TAKES_NOTHING, command_resume},
    {"live", "",
     "Lets a stopped cart go on with its edited code, too. Variables keep their values.",
     TAKES_NOTHING, command_live},
    {".", "", "Runs a stopped cart for one frame. After that, enter alone runs the next.",
     TAKES_NOTHING, command_step},
    {"debug", "[name]",
     "Shows where the cart stopped or failed, to step back and forth from there. So does "
     "ctrl+shift+d. With a name such as p.x, or an address, it goes back to where that last "
     "changed. "
     "In the code, f9 sets a breakpoint.",
     TAKES_TEXT, command_debug},
    {"ls", "[folder]", "Lists folders, carts and other files. dir does the same.", TAKES_FOLDER,
     command_ls},
    {"dir", "[folder]", NULL, TAKES_FOLDER, command_ls},
    {"cd", "[folder]", "Changes folder. .. is the one above, and / holds all your carts.",
     TAKES_FOLDER, command_cd},
    {"mkdir", "name", "Makes a folder.", TAKES_FOLDER, command_mkdir},
    {"folder", "[which]", "Opens this folder in the file manager, or backups, desktop or config.",
     TAKES_TEXT, command_folder},
    {"info", "", "Gives the cart's file, tokens and sizes.", TAKES_NOTHING, command_info},
    {"import", "name.png",
     "Reads a picture into the sprites, or with -l into the label. -x and -y place it, and -s "
     "shrinks it. Ctrl+z in an editor undoes it.",
     TAKES_FILE, command_import},
    {"export", "name",
     "Writes what the name's ending asks for:\n.p8 .p8.png .p8.rom: the cart\n.png: sprites, or -l "
     "the label\n.map.png .lua.png: map, code\n.wav: the chosen sound or music\n%d.wav: all "
     "sounds\n.html .bin: a game to hand out",
     TAKES_FILE, command_export},
    {"backup", "", "Keeps a dated copy of the cart in the backups folder.", TAKES_NOTHING,
     command_backup},
    {"reboot", "", "Starts afresh with an empty cart.", TAKES_NOTHING, command_reboot},
    {"splore", "", "Opens the cart browser.", TAKES_NOTHING, command_splore},
    {"install_demos", "", "Puts a few carts to learn from in the folder demos.", TAKES_NOTHING,
     command_install_demos},
    {"keyconfig", "", "Chooses the keys and pads.", TAKES_NOTHING, command_keyconfig},
    {"cls", "", "Clears the screen.", TAKES_NOTHING, command_cls},
    {"help", "[name]", "Explains a command or a function. help api lists the functions.",
     TAKES_TOPIC, command_help},
    {"shutdown", "", "Quits. exit does the same.", TAKES_NOTHING, command_shutdown},
    {"exit", "", NULL, TAKES_NOTHING, command_shutdown},
    {0},
};

const PromptCommand *command_named(Span name)
{
    for (const PromptCommand *command = prompt_commands; command->name; command++)
        if (span_is(name, command->name))
            return command;
    return NULL;
}

static Span first_word(Span text)
{
    size_t size = 0;
    while (size < text.size && glyph_is_wordy(text.text[size]))
        size++;
    return (Span){text.text, size};
}

static bool is_enclosed(Span text, char opening, char closing)
{
    return text.size >= 2 && text.text[0] == opening &&
           memchr(text.text + 1, closing, text.size - 1) == text.text + text.size - 1;
}

static bool is_quoted(Span text)
{
    return is_enclosed(text, '"', '"') || is_enclosed(text, '\'', '\'');
}

static Span inside(Span text)
{
    return (Span){text.text + 1, text.size - 2};
}

// As in "r = 1", "r += 1" and "r , g = 1, 2".
static bool is_assignment(const char *rest)
{
    return *rest == ',' || rest[strspn(rest, "+-*/\\%^&|<>.")] == '=';
}

// False where it is Lua after all. In brackets the cart's own function of that name comes first.
static bool find_argument(const Prompt *prompt, const PromptCommand *command, Span after_name,
                          Span *argument)
{
    Span rest = span_trim(after_name);
    *argument = is_quoted(rest) ? inside(rest) : rest;
    if (rest.size > 0 && rest.text[0] == '(') {
        if (rest.text[rest.size - 1] != ')' ||
            globals_hold(prompt, (Span){command->name, strlen(command->name)}))
            return false;
        rest = span_trim(inside(rest));
        *argument = is_quoted(rest) ? inside(rest) : rest;
        if (rest.size > 0 && !is_quoted(rest) && command->takes != TAKES_TOPIC)
            return false;
    } else if (rest.size > 0 && !is_quoted(rest)) {
        bool is_path =
            command->takes == TAKES_FOLDER && (rest.text[0] == '/' || span_starts_with(rest, ".."));
        bool is_apart = after_name.text[0] == ' ' || rest.text[0] == '#' || is_path;
        if (!is_apart || is_assignment(rest.text))
            return false;
    }
    return argument->size == 0 || command->takes != TAKES_NOTHING;
}

bool command_works_in_lua(const PromptCommand *command)
{
    CommandAction *action = command->action;
    return action == command_run || action == command_load || action == command_ls ||
           action == command_cls;
}

// In Lua these do nothing, as in any cart, and that should not come as a surprise.
static void warn_of_commands(Prompt *prompt, const char *line)
{
    for (const char *at = line; *at; at++) {
        Span word = first_word((Span){at, strlen(at)});
        const PromptCommand *command = command_named(word);
        bool is_field = at > line && (at[-1] == '.' || at[-1] == ':');
        if (command && command->help && !is_field && at[word.size] == '(' &&
            !command_works_in_lua(command) && !globals_hold(prompt, word)) {
            paper_printf(&prompt->paper, INK_ERROR,
                         "%s works only as a line of its own, and takes only plain text",
                         command->name);
            return;
        }
        at += word.size > 0 ? word.size - 1 : 0;
    }
}

void commands_obey(Prompt *prompt, const char *line)
{
    Span text = span_trim((Span){line, strlen(line)});
    Span name = span_is(text, ".") ? text : first_word(text);
    const PromptCommand *command = command_named(name);
    Span argument;
    if (command && find_argument(prompt, command, span_from(text, name.size), &argument)) {
        char utf8[TEXT_FIELD_ROOM * FC8_UTF8_PER_GLYPH + 1];
        fc8_text_to_utf8(utf8, argument.text, argument.size);
        if (*utf8 || !*command->parameters || *command->parameters == '[')
            command->action(prompt, utf8);
        else
            command_help(prompt, command->name);
    } else if (text.size > 0) {
        warn_of_commands(prompt, line);
        (prompt->run.hold.is_on ? held_line_enter : running_enter_line)(prompt, line);
    }
}
