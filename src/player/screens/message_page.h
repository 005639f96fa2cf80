// A full screen that says what went wrong or asks a question, above a row of choices.
#ifndef FC8_PLAYER_SCREENS_MESSAGE_PAGE_H
#define FC8_PLAYER_SCREENS_MESSAGE_PAGE_H

#include "player/screens/stack.h"

enum { MESSAGE_PAGE_LINES = 96, MESSAGE_PAGE_PLAIN_SIZE = 4096 };

typedef struct {
    char text[MENU_TEXT_SIZE];
    uint8_t colour;
    bool is_code;
} MessageLine;

typedef struct {
    const char *title;
    bool is_question; // and so is not red
    bool has_progress;
    int percent;
    MessageLine lines[MESSAGE_PAGE_LINES];
    int count, first_shown;
    char plain[MESSAGE_PAGE_PLAIN_SIZE]; // the same in UTF-8, for the clipboard
} MessagePage;

// The start of a screen that is such a page. Its menu holds the choices.
typedef struct {
    Screen screen;
    MessagePage page;
} PageScreen;

// For a console that has failed. `cart_name` is its cart's file's. Only in a text cart does a line
// number mean a line of that file.
void message_page_of_error(MessagePage *page, const fc8_console *console, const char *cart_name,
                           bool is_text);
void message_page_of_text(MessagePage *page, const char *title, const char *utf8);
// After an empty line.
void message_page_add(MessagePage *page, const char *utf8, int colour);

// For NAV bits. The choices lie side by side, which leaves up and down to scroll the text. Returns
// the id of the one under the cursor.
int page_screen_move(Screen *screen, unsigned pressed);

// For its ScreenType.
unsigned page_screen_point(Screen *screen, const Nav *nav);
void page_screen_draw(const Screen *screen, Canvas *canvas);

#endif
