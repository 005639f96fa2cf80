// The browser's tabs, list and hints, drawn over the art.
#include "player/browser/parts.h"

#include <stdio.h>
#include <string.h>

enum {
    BAR_HEIGHT = 9,
    HINT_TOP = FC8_HEIGHT - 9,
    CHOICE_HEIGHT = 17,
    CHOICE_TOP = HINT_TOP - CHOICE_HEIGHT - 2 * BROWSER_ROW_HEIGHT - 1,
    SHEET_TOP = CHOICE_TOP - BROWSER_ROW_HEIGHT - 1,
    TEXT_LEFT = 6,
    TEXT_WIDTH = 112,
    MARK_WIDTH = 9,
    NAME_SIZE = 128,
    COLOUR_HEART = 14,
};

static const struct {
    const char *name, *glyph;
    int colour;
} tabs[TABS] = {
    [TAB_FOLDER] = {"carts", "\x8a", COLOUR_WARNING},
    [TAB_FAVOURITES] = {"favourites", GLYPH_HEART, COLOUR_HEART},
    [TAB_RECENT] = {"recent", "\x93", COLOUR_GOOD},
    [TAB_DOWNLOADS] = {"bbs cache", "\x86", 12},
    [TAB_BUNDLED] = {"demos", GLYPH_STAR, COLOUR_ACCENT},
};

static bool is_in_subfolder(const Browser *browser)
{
    return browser->tab == TAB_FOLDER &&
           strcmp(browser->folder.text, browser->top_folder.text) != 0;
}

static void draw_tabs(const Browser *browser, Canvas *canvas)
{
    canvas_fill(canvas, (Box){0, 0, FC8_WIDTH, BAR_HEIGHT}, COLOUR_BLACK);
    char place[32] = "";
    int count = browser->listings[browser->tab].count;
    if (count)
        snprintf(place, sizeof place, "%d/%d", browser->cursors[browser->tab] + 1, count);
    int right = FC8_WIDTH - 1 - canvas_text_width(place);
    canvas_text(canvas, right, 2, place, COLOUR_FAINT);

    char name[NAME_SIZE];
    canvas_spell(name, sizeof name,
                 is_in_subfolder(browser) ? path_name(browser->folder.text)
                                          : tabs[browser->tab].name);
    int x = 2;
    for (Tab tab = 0; tab < TABS; tab++) {
        if (tab == browser->tab || !browser->is_kiosk)
            x = canvas_text(canvas, x, 2, tabs[tab].glyph,
                            tab == browser->tab ? tabs[tab].colour : 21) +
                1;
    }
    canvas_text_within(canvas, x + 2, 2, right - x - 4, name, tabs[browser->tab].colour);
}

// Returns the width that is left for text.
static int draw_mark(const Browser *browser, Canvas *canvas, int y, const Entry *entry,
                     const Preview *preview)
{
    int x = TEXT_LEFT + TEXT_WIDTH - MARK_WIDTH + 2;
    if (preview && preview->is_broken) {
        canvas_fill_rounded(canvas, (Box){x, y - 1, 7, 7}, COLOUR_BAD);
        canvas_text(canvas, x + 2, y, "!", COLOUR_BRIGHT);
    } else if (browser_is_favourite(browser, entry)) {
        canvas_text(canvas, x, y, GLYPH_HEART, COLOUR_HEART);
    } else {
        return TEXT_WIDTH;
    }
    return TEXT_WIDTH - MARK_WIDTH;
}

static void draw_words(Canvas *canvas, int y, int width, const char *utf8, int colour)
{
    char text[NAME_SIZE];
    canvas_text_within(canvas, TEXT_LEFT, y, width, canvas_spell(text, sizeof text, utf8), colour);
}

static Path name_of(const Entry *entry, const Preview *preview)
{
    if (entry->is_folder)
        return path_format("%s/", path_name(entry->path));
    return preview && *preview->title ? path_format("%s", preview->title) : path_stem(entry->path);
}

// A folder's rows keep their files' names, which they are sorted by.
static void draw_row(Browser *browser, Canvas *canvas, int y, const Entry *entry)
{
    const Preview *preview = browser_preview(browser, entry);
    int width = draw_mark(browser, canvas, y, entry, preview);
    draw_words(canvas, y, width, name_of(entry, browser->tab == TAB_FOLDER ? NULL : preview).text,
               entry->is_folder ? COLOUR_WARNING : COLOUR_TEXT);
}

static void draw_choice(Browser *browser, Canvas *canvas, const Entry *entry)
{
    const Preview *preview = browser_preview(browser, entry);
    canvas_fill_rounded(canvas, (Box){2, CHOICE_TOP + 1, TEXT_WIDTH + 8, CHOICE_HEIGHT},
                        COLOUR_BAR);
    canvas_fill_rounded(canvas, (Box){2, CHOICE_TOP, TEXT_WIDTH + 8, CHOICE_HEIGHT}, COLOUR_CURSOR);
    int width = draw_mark(browser, canvas, CHOICE_TOP + 3, entry, preview);
    draw_words(canvas, CHOICE_TOP + 3, width, name_of(entry, preview).text, COLOUR_BRIGHT);

    Path detail = path_format("%s", entry->is_folder ? "folder" : path_name(entry->path));
    if (preview && *preview->author)
        detail = path_format("by %s", preview->author);
    draw_words(canvas, CHOICE_TOP + 10, TEXT_WIDTH, detail.text, 12);
}

static void draw_scroll_bar(const Browser *browser, Canvas *canvas)
{
    Box track = {FC8_WIDTH - 4, SHEET_TOP + 3, 2, HINT_TOP - SHEET_TOP - 5};
    int count = browser->listings[browser->tab].count;
    if (count < 2)
        return;
    canvas_fill(canvas, track, COLOUR_BAR);
    int height = track.height / count < 4 ? 4 : track.height / count;
    track.y += (track.height - height) * browser->cursors[browser->tab] / (count - 1);
    track.height = height;
    canvas_fill(canvas, track, COLOUR_FAINT);
}

static void shade(Canvas *canvas, int top, int bottom)
{
    for (int depth = 0; depth < 2; depth++)
        canvas_dim(canvas, (Box){0, top + depth, FC8_WIDTH, bottom - top - depth});
}

static void draw_list(Browser *browser, Canvas *canvas)
{
    shade(canvas, SHEET_TOP - 1, HINT_TOP);
    // Rows slide in from under the chosen row and the hint, which are drawn over them.
    int slide = browser->slide;
    const Entry *above = browser_entry(browser, -1);
    if (above)
        draw_row(browser, canvas, SHEET_TOP + 2 + (slide > 0 ? slide : 0), above);
    for (int row = 1; row <= 2; row++) {
        const Entry *below = browser_entry(browser, row);
        int y = CHOICE_TOP + CHOICE_HEIGHT + 3 + (row - 1) * (BROWSER_ROW_HEIGHT - 1) + slide;
        if (below)
            draw_row(browser, canvas, y, below);
    }
    draw_choice(browser, canvas, browser_entry(browser, 0));
    draw_scroll_bar(browser, canvas);
}

// A long path keeps its end.
static void draw_invitation(const Browser *browser, Canvas *canvas)
{
    enum { COLUMNS = 31, MAX_LINES = 3 };
    char path[PATH_SIZE];
    size_t length =
        strlen(canvas_spell(path, sizeof path, browser_short_path(browser->top_folder.text).text));
    size_t hidden = length > COLUMNS * MAX_LINES ? length - COLUMNS * MAX_LINES : 0;
    Box words = {2, BAR_HEIGHT + 9, FC8_WIDTH - 4, MAX_LINES * CANVAS_LINE_HEIGHT};
    int height = canvas_paragraph(NULL, words, path + hidden, COLOUR_TEXT);
    canvas_fill(canvas, (Box){0, BAR_HEIGHT, FC8_WIDTH, height + 9}, COLOUR_PANEL);
    canvas_text(canvas, 2, BAR_HEIGHT + 2, "put more carts in", COLOUR_ACCENT);
    canvas_paragraph(canvas, words, path + hidden, COLOUR_TEXT);
}

static void draw_hint(const Browser *browser, Canvas *canvas)
{
    const Entry *entry = browser_entry(browser, 0);
    const char *choice = "";
    if (entry)
        choice = entry->is_folder ? GLYPH_O " open  " : GLYPH_O " play  ";
    char hint[64];
    snprintf(hint, sizeof hint, "%s" GLYPH_X " %s%s", choice,
             is_in_subfolder(browser) ? "back" : "menu",
             browser->is_kiosk ? "" : "  " GLYPH_LEFT GLYPH_RIGHT " lists");
    menu_draw_hint(canvas, hint);
}

void browser_draw(Browser *browser, Canvas *canvas)
{
    *canvas = browser->backdrop;
    if (browser_entry(browser, 0))
        draw_list(browser, canvas);
    if (browser->tab == TAB_BUNDLED && browser->has_no_carts)
        draw_invitation(browser, canvas);
    draw_tabs(browser, canvas);
    draw_hint(browser, canvas);
    if (browser->is_menu_open)
        menu_draw(&browser->menu, canvas, MENU_HINT);
    notice_draw(&browser->notice, canvas);
}
