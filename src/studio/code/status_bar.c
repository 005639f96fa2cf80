#include "studio/code/status_bar.h"

#include "studio/code/tab_bar.h"
#include "studio/widgets/buttons.h"

#include <stdio.h>

enum { TEXT_Y = BOTTOM_BAR_Y + 2, BADGE_WIDTH = 7 };

static const struct {
    const char *name;
    int limit;
} counts[COUNTS] = {
    [COUNT_TOKENS] = {"tokens", FC8_TOKEN_LIMIT},
    [COUNT_CHARACTERS] = {"characters", FC8_CHARACTER_LIMIT},
    [COUNT_PACKED] = {"packed bytes", FC8_PACKED_LIMIT},
};

static int total(const CodeView *view, const Findings *findings, Count count)
{
    if (count == COUNT_PACKED)
        return findings->packed;
    int sum = count == COUNT_TOKENS ? (int)view->tabs.tokens + findings->more_tokens
                                    : (int)view->tabs.characters + findings->more_characters;
    return sum > 0 ? sum : 0;
}

static int count_glyphs(Span text)
{
    int count = 0;
    for (size_t at = 0; at < text.size; at++)
        count += (uint8_t)text.text[at] >= 128;
    return count;
}

// Returns its colour.
static int write_count(const StatusBar *bar, const CodeView *view, const Findings *findings,
                       char text[HINT_SIZE])
{
    const Caret *caret = &view->caret;
    Span selection = caret_selection(caret);
    if (selection.size > 0) {
        size_t at = caret->tab.start + caret_selection_start(caret);
        bool is_tokens = bar->count == COUNT_TOKENS;
        size_t size =
            is_tokens ? index_count_tokens(view_index(view), at, selection.size) : selection.size;
        snprintf(text, HINT_SIZE, "%d %s%s", (int)size, is_tokens ? "token" : "char",
                 size == 1 ? "" : "s");
        return THEME_BAR_BRIGHT;
    }
    int value = total(view, findings, bar->count), limit = counts[bar->count].limit;
    if (bar->count == COUNT_CHARACTERS && bar->doubles_glyphs)
        snprintf(text, HINT_SIZE, "%d posted",
                 value + count_glyphs(view->tabs.indexes[PART_CODE].text));
    else if (bar->count == COUNT_PACKED && value == 0)
        snprintf(text, HINT_SIZE, "?/%d", limit);
    else
        snprintf(text, HINT_SIZE, "%d/%d", value, limit);
    if (value > limit)
        return THEME_ERROR;
    return bar->count == COUNT_PACKED && findings->is_packed ? THEME_TEXT : THEME_BAR_TEXT;
}

// Returns the x at which it begins.
static int show_count(StatusBar *bar, const CodeView *view, Gui *gui, const Findings *findings)
{
    char text[HINT_SIZE], hint[2 * HINT_SIZE];
    int colour = write_count(bar, view, findings, text), x = FC8_WIDTH - canvas_text_width(text);
    canvas_text(gui->canvas, x, TEXT_Y, text, colour);
    snprintf(hint, sizeof hint, "%*s", FC8_WIDTH / CANVAS_GLYPH_WIDTH - 1, text);
    for (int at = 0; counts[bar->count].name[at]; at++)
        hint[at] = counts[bar->count].name[at];
    unsigned button = gui_area(gui, (Box){x, BOTTOM_BAR_Y, FC8_WIDTH - x, BAR_HEIGHT}, hint);
    if (button && gui->modifiers & WITH_CTRL)
        bar->doubles_glyphs ^= bar->count == COUNT_CHARACTERS;
    else if (button)
        bar->count = (bar->count + 1) % COUNTS;
    return x;
}

static unsigned show_badge(Gui *gui, int x, Icon icon, int colour, const char *hint)
{
    gui_draw_icon(gui->canvas, x + 1, TEXT_Y, icon, colour);
    return gui_area(gui, (Box){x, BOTTOM_BAR_Y, BADGE_WIDTH, BAR_HEIGHT}, hint);
}

static int show_light(StatusBar *bar, const CodeView *view, Gui *gui, const Findings *findings,
                      int x)
{
    for (Count count = 0; count < COUNTS; count++) {
        int excess = total(view, findings, count) - counts[count].limit;
        if (excess <= 0)
            continue;
        char hint[HINT_SIZE];
        snprintf(hint, sizeof hint, "too many %s: %d", counts[count].name, excess);
        int colour = bar->is_light_steady || gui_blinks_on(gui) ? THEME_WARNING : THEME_BAR_TEXT;
        unsigned button =
            show_badge(gui, x - BADGE_WIDTH, ".###. ##### ##### ##### .###.", colour, hint);
        bar->is_light_steady ^= button == MOUSE_RIGHT;
        bar->count = button == MOUSE_LEFT ? count : bar->count;
        return x - BADGE_WIDTH;
    }
    return x;
}

static void draw_place(const CodeView *view, Canvas *canvas, int right)
{
    char text[HINT_SIZE];
    const char *mode = glyph_entry_mode_name(&view->workspace->entry);
    snprintf(text, sizeof text, "%.4s", mode);
    if (*mode) {
        right -= canvas_text_width(text) + 2;
        canvas_text(canvas, right, TEXT_Y, text, THEME_ON);
    }
    int line = view_cursor_line(view) + 1, lines = view->caret.tab.line_count;
    snprintf(text, sizeof text, "line %d/%d", line, lines);
    if (view->is_newly_shown)
        tab_bar_describe(view, view->tab, text);
    else if (canvas_text_width(text) > right - 2)
        snprintf(text, sizeof text, "%d/%d", line, lines);
    canvas_text_within(canvas, 1, TEXT_Y, right - 2, text, THEME_BAR_TEXT);
}

void status_bar_show(StatusBar *bar, CodeView *view, Gui *gui, const Findings *findings)
{
    int x = show_light(bar, view, gui, findings, show_count(bar, view, gui, findings) - 1);
    bool goes_to_error = gui_key(gui, PRESS_F1 + 3, 0);
    if (findings->has_error) {
        x -= BADGE_WIDTH;
        goes_to_error |= show_badge(gui, x, "#...# .#.#. ..#.. .#.#. #...#", THEME_ERROR,
                                    "go to the error (f4)") != 0;
    }
    draw_place(view, gui->canvas, x);
    if (goes_to_error && findings->has_error)
        view_go_to_line(view, findings->error_part, findings->error_line);
    else if (goes_to_error && findings->is_checked)
        workspace_notify(view->workspace, "there is no syntax error");
}
