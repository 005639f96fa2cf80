// The inside of the prompt, for the files of this folder.
#ifndef FC8_STUDIO_PROMPT_PARTS_H
#define FC8_STUDIO_PROMPT_PARTS_H

#include "bbs/downloads.h"
#include "studio/document/derive.h"
#include "studio/prompt/input_line.h"
#include "studio/prompt/prompt.h"
#include "studio/run/run.h"

// A command's argument is UTF-8, and "" if there is none.
typedef void CommandAction(Prompt *prompt, const char *argument);

typedef enum { WAIT_FOR_TYPING, WAIT_FOR_LINE, WAIT_FOR_ANSWER, WAIT_FOR_DOWNLOAD } Wait;

struct Prompt {
    Workspace *workspace;
    Run run;
    Paper paper;
    InputLine line;
    Path folder;
    void (*hand_over)(const char *path);
    void (*show_folder)(const char *path);
    PromptRequest request;
    bool has_asked_to_load;

    Wait wait;
    bool has_entered_ahead;
    CommandAction *if_yes; // gets the subject
    Path subject;
    BbsDownload *download;
    bool has_gone_online; // for that download alone

    bool is_stepping; // so that an empty line is one more frame
    bool has_place;   // of an error or a stop(), for Escape to go to
    CodePlace place;
};

static inline const Home *prompt_home(const Prompt *prompt)
{
    return &prompt->run.config.home;
}

// prompt.c
void prompt_confirm(Prompt *prompt, const char *question, CommandAction *if_yes,
                    const char *subject);
void prompt_fail(Prompt *prompt, const fc8_message *why);

// commands.c
typedef enum { TAKES_NOTHING, TAKES_TEXT, TAKES_FILE, TAKES_FOLDER, TAKES_TOPIC } ArgumentKind;

typedef struct {
    const char *name;
    const char *parameters; // in brackets if they may be left out
    const char *help;       // NULL for another name of the command before it
    ArgumentKind takes;
    CommandAction *action;
} PromptCommand;

extern const PromptCommand prompt_commands[]; // up to a null name
const PromptCommand *command_named(Span name);
bool command_works_in_lua(const PromptCommand *command); // as a cart's function does
void commands_obey(Prompt *prompt, const char *line);    // P8SCII: a command, or else Lua

// running.c
CommandAction command_run, command_resume, command_step, command_live, command_debug;
void running_enter_line(Prompt *prompt, const char *line);
void running_tick_line(Prompt *prompt, const fc8_input *input);
void running_break_line(Prompt *prompt);

// held_line.c
void held_line_enter(Prompt *prompt, const char *line);

// globals.c: visits the names of the cart's own globals or, after a path such as "a.b.", those of
// that table's fields. No code of the cart's runs. All is P8SCII.
void globals_list(const Prompt *prompt, Span path, void (*visit)(void *user, const char *name),
                  void *user);
bool globals_hold(const Prompt *prompt, Span name);

// folders.c
typedef struct {
    char **names; // in order, with a slash after each folder's
    size_t count;
} Entries;

CommandAction command_ls, command_cd, command_mkdir, command_folder;
Entries folders_list(const char *folder);
void folders_free_list(Entries *list);
// The file that a typed name means, whether it exists or not.
Path folders_find(const Prompt *prompt, const char *name);
Path folders_respell(const char *path); // the same for the last name in a whole path
// As the prompt shows a path: from the root path, if it is in there.
Path folders_show(const Prompt *prompt, const char *path);
// A file's name as it can be typed, in P8SCII.
Path folders_typed_form(const char *name);

// loading.c
CommandAction command_load;
void loading_take_paste(Prompt *prompt, Gui *gui);
void loading_tick_download(Prompt *prompt);
void loading_end_download(Prompt *prompt);

// cart_commands.c
CommandAction command_save, command_export, command_import, command_info, command_backup;

// demos.c, help.c and completion.c
CommandAction command_install_demos, command_help;
void completion_extend(Prompt *prompt);

#endif
