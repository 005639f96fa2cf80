#include "player/screens/error_page.h"

#include <stdio.h>
#include <string.h>

enum {
    MARGIN = 4,
    TEXT_WIDTH = FC8_WIDTH - 2 * MARGIN,
    TITLE_HEIGHT = 11,
    CHOICES_HEIGHT = 13,
    SHOWN_LINES = 14,
    COLOUR_TITLE = 24,
    PLACE_SIZE = 2 * FC8_NAME_SIZE,
};

static void add(ErrorPage *page, const char *utf8, int colour, bool is_code)
{
    size_t used = strlen(page->plain);
    snprintf(page->plain + used, sizeof page->plain - used, "%s\n", utf8);

    char spelt[FC8_MESSAGE_SIZE];
    const char *text = canvas_spell(spelt, sizeof spelt, utf8);
    do {
        if (page->count == ERROR_PAGE_LINES)
            return;
        size_t size = canvas_line_size(text, TEXT_WIDTH);
        ErrorLine *line = &page->lines[page->count++];
        *line = (ErrorLine){.colour = (uint8_t)colour, .is_code = is_code};
        snprintf(line->text, sizeof line->text, "%.*s", (int)size, text);
        text += size + (text[size] == ' ' || text[size] == '\n');
    } while (*text);
}

void error_page_of_message(ErrorPage *page, const char *title, const char *utf8)
{
    *page = (ErrorPage){.title = title};
    add(page, utf8, COLOUR_BRIGHT, false);
}

static void add_place(ErrorPage *page, const fc8_place *place, const char *cart_name, bool is_text)
{
    char text[PLACE_SIZE];
    if (place->file[0] || is_text) {
        snprintf(text, sizeof text, "%s:%d", place->file[0] ? place->file : cart_name, place->line);
        add(page, text, COLOUR_ACCENT, false);
    }
    if (!place->file[0]) {
        snprintf(text, sizeof text, "tab %d, line %d", place->tab, place->tab_line);
        add(page, text, is_text ? COLOUR_FAINT : COLOUR_ACCENT, false);
    }
}

static void add_call(ErrorPage *page, const fc8_place *place, bool is_text)
{
    char text[PLACE_SIZE];
    const char *function = place->function[0] ? place->function : "top level";
    if (place->file[0])
        snprintf(text, sizeof text, "in %s, %s:%d", function, place->file, place->line);
    else if (is_text)
        snprintf(text, sizeof text, "in %s, line %d", function, place->line);
    else
        snprintf(text, sizeof text, "in %s, tab %d line %d", function, place->tab, place->tab_line);
    add(page, text, COLOUR_TEXT, false);
}

void error_page_of_cart(ErrorPage *page, const fc8_error *error, const char *cart_name,
                        bool is_text)
{
    *page = (ErrorPage){.title = error->is_syntax_error ? "syntax error" : "runtime error"};
    if (error->call_count > 0)
        add_place(page, &error->calls[0], cart_name, is_text);
    add(page, error->message.text, COLOUR_BRIGHT, false);
    const char *source = error->source_line.text + strspn(error->source_line.text, " \t");
    if (*source) {
        add(page, "", 0, false);
        add(page, source, COLOUR_CART, true);
    }
    add(page, "", 0, false);
    for (int i = 0; !error->is_syntax_error && i < error->call_count; i++)
        add_call(page, &error->calls[i], is_text);
}

const MenuRow *error_page_move(ErrorPage *page, Menu *choices, unsigned pressed)
{
    if (pressed & NAV_UP && page->first_shown > 0)
        page->first_shown--;
    if (pressed & NAV_DOWN && page->first_shown + SHOWN_LINES < page->count)
        page->first_shown++;
    return menu_move(choices,
                     (pressed & NAV_LEFT ? NAV_UP : 0) | (pressed & NAV_RIGHT ? NAV_DOWN : 0));
}

static void draw_choices(const Menu *choices, Canvas *canvas)
{
    int top = FC8_HEIGHT - CHOICES_HEIGHT;
    canvas_fill(canvas, (Box){0, top, FC8_WIDTH, CHOICES_HEIGHT}, COLOUR_BAR);
    for (int i = 0; i < choices->count; i++) {
        int width = (FC8_WIDTH - 4) / choices->count;
        Box box = {2 + i * width, top + 2, width, CHOICES_HEIGHT - 4};
        const char *label = choices->rows[i].label;
        if (i == choices->cursor)
            canvas_fill_rounded(canvas, box, COLOUR_CURSOR);
        canvas_text(canvas, box.x + (width - canvas_text_width(label) + 1) / 2, box.y + 2, label,
                    i == choices->cursor ? COLOUR_BRIGHT : COLOUR_TEXT);
    }
}

void error_page_draw(const ErrorPage *page, const Menu *choices, Canvas *canvas)
{
    canvas_clear(canvas, COLOUR_PANEL);
    canvas_fill(canvas, (Box){0, 0, FC8_WIDTH, TITLE_HEIGHT}, COLOUR_TITLE);
    canvas_text(canvas, MARGIN, 3, page->title, COLOUR_BRIGHT);
    if (page->count > SHOWN_LINES)
        canvas_text(canvas, FC8_WIDTH - MARGIN - 15, 3, GLYPH_UP GLYPH_DOWN, COLOUR_CART);
    for (int i = 0; i < SHOWN_LINES && page->first_shown + i < page->count; i++) {
        const ErrorLine *line = &page->lines[page->first_shown + i];
        int y = TITLE_HEIGHT + MARGIN + i * CANVAS_LINE_HEIGHT;
        if (line->is_code)
            canvas_fill(canvas, (Box){2, y - 2, FC8_WIDTH - 4, 9}, COLOUR_BLACK);
        canvas_text(canvas, MARGIN, y, line->text, line->colour);
    }
    draw_choices(choices, canvas);
}
