// A question over the studio's picture. It takes every event until it is answered.
#ifndef FC8_STUDIO_DESK_DIALOG_H
#define FC8_STUDIO_DESK_DIALOG_H

#include "studio/widgets/gui.h"
#include "ui/menu.h"

enum { DIALOG_UNANSWERED = -1 };

typedef struct {
    Menu menu; // its rows are the answers, and the last is Escape's too
    char text[FC8_MESSAGE_SIZE];
} Dialog;

// The answers are added to its menu afterwards.
void dialog_begin(Dialog *dialog, const char *title, const char *utf8);

// These return an answer's id. The first draws over what is on the canvas.
int dialog_show(Dialog *dialog, Gui *gui);
int dialog_press(Dialog *dialog, unsigned nav_bits);

#endif
