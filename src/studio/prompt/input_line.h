// The line that is being typed, and those that were before it.
#ifndef FC8_STUDIO_PROMPT_INPUT_LINE_H
#define FC8_STUDIO_PROMPT_INPUT_LINE_H

#include "studio/prompt/paper.h"
#include "studio/widgets/text_field.h"

enum { INPUT_HISTORY = 100 };

// Starts as all zeroes.
typedef struct {
    TextField field;
    char history[INPUT_HISTORY][TEXT_FIELD_ROOM]; // the latest first
    int history_count;
    int steps_back; // in the history, or 0 at the line that was being typed
    char unfinished[TEXT_FIELD_ROOM];
} InputLine;

// Takes the text field's keys, and Up and Down.
void input_line_edit(InputLine *line, Gui *gui, Workspace *workspace);
void input_line_remember(InputLine *line, const char *text);
void input_line_clear(InputLine *line);

// Below the paper's text, on a canvas that holds a copy of it.
void input_line_draw(const InputLine *line, Gui *gui, int y);

// Puts P8SCII on the paper for good as if it had been typed, and starts a page.
void input_line_echo(Paper *paper, const char *text);

#endif
