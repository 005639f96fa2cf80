#include "studio/code/tab_bar.h"

#include "base/clamp.h"
#include "studio/widgets/buttons.h"

#include <stdio.h>
#include <string.h>

enum { CELL_WIDTH = 7, CELLS = (TOP_BAR_FREE_WIDTH - 1) / CELL_WIDTH, SHORTEST_NAME_WIDTH = 16 };

static const Icon plus = ".#. ### .#.";
static const Icon left_arrow = "..# .## ### .## ..#", right_arrow = "#.. ##. ### ##. #..";

static void name_tab(const CodeView *view, int tab, char name[HINT_SIZE])
{
    const char *file = view->workspace->document->parts[tabs_at(&view->tabs, tab)->part].name;
    if (file) {
        const char *slash = strrchr(file, '/');
        canvas_spell(name, HINT_SIZE, slash ? slash + 1 : file);
        return;
    }
    Span words = tabs_name(&view->tabs, tab);
    snprintf(name, HINT_SIZE, "%.*s", (int)words.size, words.text);
}

void tab_bar_describe(const CodeView *view, int tab, char text[HINT_SIZE])
{
    const char *file = view->workspace->document->parts[tabs_at(&view->tabs, tab)->part].name;
    Span words = tabs_name(&view->tabs, tab);
    if (file)
        canvas_spell(text, HINT_SIZE, file);
    else
        snprintf(text, HINT_SIZE, tab < MOST_NEW_TABS ? "tab %x%s%.*s" : "tab %d%s%.*s", tab,
                 words.size > 0 ? ": " : "", (int)words.size, words.text);
}

static bool has_error(const CodeTab *tab, const Findings *findings)
{
    int line = findings->error_line - tab->first_line;
    return findings->has_error && findings->error_part == tab->part && line >= 0 &&
           line < tab->line_count;
}

static Box cell_box(int cell)
{
    return (Box){1 + cell * CELL_WIDTH, 0, CELL_WIDTH, BAR_HEIGHT};
}

// An included file goes by its first letter, in a colour of its own.
static unsigned show_tab(const CodeView *view, Gui *gui, Box box, int tab, const Findings *findings)
{
    char label[HINT_SIZE], hint[HINT_SIZE];
    bool is_included = tab >= view->tabs.own_count, is_on = tab == view->tab;
    name_tab(view, tab, label);
    if (!is_included)
        snprintf(label, sizeof label, "%x", tab % MOST_NEW_TABS);
    label[canvas_line_size(label, CANVAS_GLYPH_WIDTH)] = '\0';
    int colour = is_included ? CODE_API : THEME_BAR_TEXT;
    if (has_error(tabs_at(&view->tabs, tab), findings))
        colour = THEME_ERROR;
    else if (is_on ? !is_included : gui_hovers(gui, box))
        colour = THEME_HOVER;
    if (is_on)
        canvas_fill_rounded(gui->canvas, (Box){box.x, 0, box.width, BAR_HEIGHT - 1}, colour);
    canvas_text(gui->canvas, box.x + 2, 1, label, is_on ? THEME_BAR : colour);
    tab_bar_describe(view, tab, hint);
    return gui_area(gui, box, hint);
}

static void click_tab(CodeView *view, int tab, unsigned button)
{
    if (button != MOUSE_RIGHT)
        view_switch_tab(view, tab);
    else if (tab < view->tabs.own_count && tabs_at(&view->tabs, tab)->size == 0)
        view_remove_tab(view, tab);
    else
        workspace_notify(view->workspace, "only an empty tab can be removed");
}

// Where not all fit, they go in pages, between arrows that lead to the next page's nearest tab.
void tab_bar_show(CodeView *view, Gui *gui, const Findings *findings)
{
    int count = view->tabs.count, cell = 0;
    bool has_pages = count >= CELLS;
    int room = has_pages ? CELLS - 3 : count, first = view->tab / room * room;
    int end = clamp(first + room, 0, count), chosen = -1;
    unsigned button = 0;
    if (has_pages && gui_icon_button(gui, cell_box(cell++), left_arrow, false, "more tabs"))
        chosen = (first + count - 1) % count;
    for (int tab = first; tab < end; tab++) {
        unsigned pressed = show_tab(view, gui, cell_box(cell++), tab, findings);
        chosen = pressed ? tab : chosen;
        button |= pressed;
    }
    cell = has_pages ? CELLS - 2 : cell;
    if (has_pages && gui_icon_button(gui, cell_box(cell++), right_arrow, false, "more tabs"))
        chosen = end % count;
    int wheel = gui_wheel(gui, (Box){0, 0, TOP_BAR_FREE_WIDTH, BAR_HEIGHT});
    if (wheel)
        chosen = clamp(view->tab - wheel, 0, count - 1);
    bool adds = gui_icon_button(gui, cell_box(cell++), plus, false, "new tab (ctrl+t)") ||
                gui_key(gui, 't', WITH_CTRL);

    char name[HINT_SIZE];
    int x = cell_box(cell).x + 1;
    name_tab(view, view->tab, name);
    if (TOP_BAR_FREE_WIDTH - x >= SHORTEST_NAME_WIDTH)
        canvas_text_within(gui->canvas, x, 1, TOP_BAR_FREE_WIDTH - x - 1, name, THEME_BAR_TEXT);
    if (adds)
        view_add_tab(view);
    else if (chosen >= 0)
        click_tab(view, chosen, button);
}
