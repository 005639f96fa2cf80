// The studio's prompt, which also owns the cart that runs: see docs/studio.md.
//
// Its commands are read from the typed text and never pass through Lua, so no cart can give one.
#ifndef FC8_STUDIO_PROMPT_PROMPT_H
#define FC8_STUDIO_PROMPT_PROMPT_H

#include "session/session.h"
#include "studio/project/project.h"
#include "studio/run/run.h"
#include "studio/widgets/gui.h"
#include "studio/workspace.h"

typedef struct Prompt Prompt;

typedef struct {
    Workspace *workspace;
    Project *project;
    SessionConfig session;
    SessionSetup setup;
    void (*hand_over)(const char *path);   // as in StudioHost
    void (*show_folder)(const char *path); // as in Desktop
} PromptConfig;

// NULL if there is no memory.
Prompt *prompt_open(const PromptConfig *config);
void prompt_close(Prompt *prompt);

// One pass over the whole canvas. An Escape that it leaves is to show the workspace's editor.
void prompt_show(Prompt *prompt, Gui *gui);

// Sixty times a second while on show. `input` is for a typed line, and may be NULL. Returns whether
// the picture may have changed.
bool prompt_tick(Prompt *prompt, const fc8_input *input);
const int16_t *prompt_sound(const Prompt *prompt, size_t *count); // that tick's, or NULL

// As if it were typed, after breaking off whatever is under way. Both take UTF-8.
void prompt_command(Prompt *prompt, const char *line);
void prompt_print(Prompt *prompt, const char *text);

const char *prompt_folder(const Prompt *prompt); // the current one

// The session for the player to tick, or NULL. Hand it back with prompt_stop(), on Escape or once
// its phase is no longer FC8_RUNNING.
Session *prompt_running(const Prompt *prompt);
void prompt_stop(Prompt *prompt);
Run *prompt_run(Prompt *prompt); // for the debugger

typedef enum {
    PROMPT_NOTHING,
    PROMPT_LOAD,
    PROMPT_REBOOT,
    PROMPT_SHUTDOWN,
    PROMPT_SPLORE,
    PROMPT_KEYCONFIG,
    PROMPT_DEBUG,
} PromptRequestKind;

// What a command leaves to the studio, which may ask about unsaved changes first.
typedef struct {
    PromptRequestKind kind;
    Path path; // to load
} PromptRequest;

PromptRequest prompt_take_request(Prompt *prompt);

// Ends the run of the last one.
void prompt_note_new_document(Prompt *prompt);

#endif
