// The inside of the studio, for the files of this folder.
#ifndef FC8_STUDIO_STUDIO_PARTS_H
#define FC8_STUDIO_STUDIO_PARTS_H

#include "session/capture/queue.h"
#include "studio/debugging/debugging.h"
#include "studio/desk/desk.h"
#include "studio/desk/dialog.h"
#include "studio/project/project.h"
#include "studio/prompt/prompt.h"
#include "studio/studio.h"

// What would put the open cart away. Editing shows the editors, and makes a cart that is not there.
typedef enum { DEED_LOAD, DEED_EDIT, DEED_REBOOT, DEED_QUIT } Deed;

typedef enum {
    QUESTION_NONE,
    QUESTION_UNSAVED,
    QUESTION_CONFLICT,
    QUESTION_RECOVERY,
    QUESTION_FAILURE,
} Question;

struct Studio {
    StudioHost host;
    Project *project;
    Workspace workspace;
    Desk desk;
    unsigned documents_opened; // the project's count when the editors were opened
    Prompt *prompt;
    bool is_at_prompt;
    Debugging *debugging;
    bool is_in_debugger; // whose view lies over the prompt
    Session *lent;       // to the shell, while the cart plays

    Question question;
    Dialog dialog;
    Deed deed; // that waits for QUESTION_UNSAVED
    Path deed_path;
    bool has_offered_recovery;

    Gui gui;
    bool skips_text; // the last key was held from before the studio came on show
    Canvas canvas;
    bool is_stale;
    int still_ticks; // since anything happened
    const int16_t *samples;
    size_t sample_count;
    Path title;
    CaptureQueue *screenshots; // NULL until the first
};

// studio.c
const char *studio_cart_name(const Studio *studio);

// view.c
void view_wake(Studio *studio); // the picture may change
void view_pass(Studio *studio, const Event *event);
void view_forget_held(Studio *studio); // for when releases have gone elsewhere
void view_tick(Studio *studio);
void view_draw(Studio *studio, Canvas *canvas);

// requests.c
bool requests_open_editors(Studio *studio); // anew; false if there is no memory
void requests_obey(Studio *studio);         // after each pass and tick

// questions.c
void questions_before(Studio *studio, Deed deed, const char *path); // does it, or asks first
void questions_check_disk(Studio *studio); // for recovery and outside changes
void questions_tell_failure(Studio *studio, const char *title, const fc8_message *why);
void questions_answer(Studio *studio, int answer);

// shortcuts.c
bool shortcuts_answer(Studio *studio, const Event *event); // false if it is none of them
void shortcuts_obey(Studio *studio, unsigned hotkeys);
bool shortcuts_save(Studio *studio);

#endif
