#include "player/screens/message_page.h"

#include "fc8/inspect.h"

#include <stdio.h>
#include <string.h>

enum {
    MARGIN = 4,
    TEXT_WIDTH = FC8_WIDTH - 2 * MARGIN,
    TITLE_HEIGHT = 11,
    CHOICES_HEIGHT = 13,
    SHOWN_LINES = 14,
    COLOUR_TITLE = 24,
    MOST_LOCALS = 16,
    PLACE_SIZE = 2 * FC8_NAME_SIZE,
};

static const Box up_arrow = {FC8_WIDTH - MARGIN - 15, 0, 8, TITLE_HEIGHT};
static const Box down_arrow = {FC8_WIDTH - MARGIN - 7, 0, 8, TITLE_HEIGHT};

static void add_plain(MessagePage *page, const char *utf8)
{
    size_t used = strlen(page->plain);
    snprintf(page->plain + used, sizeof page->plain - used, "%s\n", utf8);
}

// False if the page is full.
static bool add_line(MessagePage *page, const char *text, size_t size, int colour, bool is_code)
{
    if (page->count == MESSAGE_PAGE_LINES)
        return false;
    MessageLine *line = &page->lines[page->count++];
    *line = (MessageLine){.colour = (uint8_t)colour, .is_code = is_code};
    snprintf(line->text, sizeof line->text, "%.*s", (int)size, text);
    return true;
}

static void add(MessagePage *page, const char *utf8, int colour, bool is_code)
{
    add_plain(page, utf8);
    char spelt[FC8_MESSAGE_SIZE];
    const char *text = canvas_spell(spelt, sizeof spelt, utf8);
    do {
        size_t size = canvas_line_size(text, TEXT_WIDTH);
        if (!add_line(page, text, size, colour, is_code))
            return;
        text += size + (text[size] == ' ' || text[size] == '\n');
    } while (*text);
}

void message_page_of_text(MessagePage *page, const char *title, const char *utf8)
{
    *page = (MessagePage){.title = title};
    add(page, utf8, COLOUR_BRIGHT, false);
}

void message_page_add(MessagePage *page, const char *utf8, int colour)
{
    add(page, "", 0, false);
    add(page, utf8, colour, false);
}

static void add_place(MessagePage *page, const fc8_place *place, const char *cart_name,
                      bool is_text)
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

static void add_call(MessagePage *page, const fc8_place *place, bool is_text)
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

// A line each, so that the callers stay near. The clipboard gets each in full.
static void add_locals(MessagePage *page, const fc8_console *console)
{
    fc8_variable locals[MOST_LOCALS];
    size_t count =
        fc8_variables(console, (fc8_scope){.kind = FC8_SCOPE_LOCALS}, 0, locals, MOST_LOCALS);
    for (size_t i = 0; i < count && i < MOST_LOCALS; i++) {
        char text[FC8_VARIABLE_NAME_SIZE + FC8_VALUE_TEXT_SIZE + 3];
        snprintf(text, sizeof text, " %.*s=%.*s", FC8_VARIABLE_NAME_SIZE, locals[i].name,
                 FC8_VALUE_TEXT_SIZE, locals[i].value.text);
        add_plain(page, text);
        char spelt[FC8_MESSAGE_SIZE];
        const char *line = canvas_spell(spelt, sizeof spelt, text);
        add_line(page, line, strlen(line), COLOUR_FAINT, false);
    }
}

void message_page_of_error(MessagePage *page, const fc8_console *console, const char *cart_name,
                           bool is_text)
{
    const fc8_error *error = fc8_failure(console);
    *page = (MessagePage){.title = error->is_syntax_error ? "syntax error" : "runtime error"};
    if (error->call_count > 0)
        add_place(page, &error->calls[0], cart_name, is_text);
    add(page, error->message.text, COLOUR_BRIGHT, false);
    const char *source = error->source_line.text + strspn(error->source_line.text, " \t");
    if (*source) {
        add(page, "", 0, false);
        add(page, source, COLOUR_CART, true);
    }
    add(page, "", 0, false);
    for (int i = 0; !error->is_syntax_error && i < error->call_count; i++) {
        add_call(page, &error->calls[i], is_text);
        if (i == 0)
            add_locals(page, console);
    }
}

int page_screen_move(Screen *screen, unsigned pressed)
{
    MessagePage *page = &((PageScreen *)screen)->page;
    if (pressed & NAV_UP && page->first_shown > 0)
        page->first_shown--;
    if (pressed & NAV_DOWN && page->first_shown + SHOWN_LINES < page->count)
        page->first_shown++;
    return menu_move(&screen->menu,
                     (pressed & NAV_LEFT ? NAV_UP : 0) | (pressed & NAV_RIGHT ? NAV_DOWN : 0))
        ->id;
}

// Each gets the room for its label, and an equal share of the rest.
static Box choice_box(const Menu *choices, int index)
{
    int spare = FC8_WIDTH - 4;
    for (int i = 0; i < choices->count; i++)
        spare -= canvas_text_width(choices->rows[i].label);
    Box box = {2, FC8_HEIGHT - CHOICES_HEIGHT + 2, 0, CHOICES_HEIGHT - 4};
    for (int i = 0; i <= index; i++) {
        box.x += box.width;
        box.width = canvas_text_width(choices->rows[i].label) + spare / choices->count;
    }
    return box;
}

unsigned page_screen_point(Screen *screen, const Nav *nav)
{
    Menu *choices = &screen->menu;
    const NavPointer *pointer = &nav->pointer;
    if (pointer->wheel > 0 || nav_clicks(nav, up_arrow))
        return NAV_UP;
    if (pointer->wheel < 0 || nav_clicks(nav, down_arrow))
        return NAV_DOWN;
    for (int i = 0; i < choices->count && (pointer->has_moved || pointer->is_clicked); i++) {
        if (nav_points_at(nav, choice_box(choices, i))) {
            choices->cursor = i;
            return pointer->is_clicked ? NAV_CONFIRM : 0;
        }
    }
    return pointer->is_right_clicked ? NAV_BACK : 0;
}

static void draw_progress(int percent, Canvas *canvas)
{
    Box bar = {MARGIN, FC8_HEIGHT - CHOICES_HEIGHT - 4, TEXT_WIDTH, 3};
    canvas_fill(canvas, bar, COLOUR_BLACK);
    bar.width = bar.width * percent / 100;
    canvas_fill(canvas, bar, COLOUR_ACCENT);
}

static void draw_choices(const Menu *choices, Canvas *canvas)
{
    int top = FC8_HEIGHT - CHOICES_HEIGHT;
    canvas_fill(canvas, (Box){0, top, FC8_WIDTH, CHOICES_HEIGHT}, COLOUR_BAR);
    for (int i = 0; i < choices->count; i++) {
        Box box = choice_box(choices, i);
        const char *label = choices->rows[i].label;
        if (i == choices->cursor)
            canvas_fill_rounded(canvas, box, COLOUR_CURSOR);
        canvas_text(canvas, box.x + (box.width - canvas_text_width(label) + 1) / 2, box.y + 2,
                    label, i == choices->cursor ? COLOUR_BRIGHT : COLOUR_TEXT);
    }
}

void page_screen_draw(const Screen *screen, Canvas *canvas)
{
    const MessagePage *page = &((const PageScreen *)screen)->page;
    canvas_clear(canvas, COLOUR_PANEL);
    canvas_fill(canvas, (Box){0, 0, FC8_WIDTH, TITLE_HEIGHT},
                page->is_question ? COLOUR_BAR : COLOUR_TITLE);
    canvas_text(canvas, MARGIN, 3, page->title, COLOUR_BRIGHT);
    if (page->count > SHOWN_LINES)
        canvas_text(canvas, up_arrow.x, 3, GLYPH_UP GLYPH_DOWN, COLOUR_CART);
    for (int i = 0; i < SHOWN_LINES && page->first_shown + i < page->count; i++) {
        const MessageLine *line = &page->lines[page->first_shown + i];
        int y = TITLE_HEIGHT + MARGIN + i * CANVAS_LINE_HEIGHT;
        if (line->is_code)
            canvas_fill(canvas, (Box){2, y - 2, FC8_WIDTH - 4, 9}, COLOUR_BLACK);
        canvas_text_within(canvas, MARGIN, y, TEXT_WIDTH, line->text, line->colour);
    }
    if (page->has_progress)
        draw_progress(page->percent, canvas);
    draw_choices(&screen->menu, canvas);
}
