// A full screen that says what went wrong, above a row of choices.
#ifndef FC8_PLAYER_SCREENS_ERROR_PAGE_H
#define FC8_PLAYER_SCREENS_ERROR_PAGE_H

#include "ui/menu.h"

enum { ERROR_PAGE_LINES = 96, ERROR_PAGE_PLAIN_SIZE = 4096 };

typedef struct {
    char text[MENU_TEXT_SIZE];
    uint8_t colour;
    bool is_code;
} ErrorLine;

typedef struct {
    const char *title;
    ErrorLine lines[ERROR_PAGE_LINES];
    int count, first_shown;
    char plain[ERROR_PAGE_PLAIN_SIZE]; // the same in UTF-8, for the clipboard
} ErrorPage;

// `cart_name` is its file's. Only in a text cart does a line number mean a line of that file.
void error_page_of_cart(ErrorPage *page, const fc8_error *error, const char *cart_name,
                        bool is_text);
void error_page_of_message(ErrorPage *page, const char *title, const char *utf8);

// For NAV bits. The choices lie side by side, which leaves up and down to scroll the text. Returns
// the one under the cursor.
const MenuRow *error_page_move(ErrorPage *page, Menu *choices, unsigned pressed);

void error_page_draw(const ErrorPage *page, const Menu *choices, Canvas *canvas);

#endif
