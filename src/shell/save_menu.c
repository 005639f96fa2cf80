#include "shell/save_menu.h"

#include "host/files.h"

#include <time.h>

enum { PAGE_SAVES = MENU_MAX_ROWS - 2 };

// Any other row's id is its index in the list.
enum { ROW_NONE = -3, ROW_NEWER, ROW_OLDER };

static const char *const reason_names[KEEP_REASONS] = {
    [KEEP_ROUTINE] = "played", [KEEP_REWOUND] = "rewound", [KEEP_OUTSIDE] = "outside",
    [KEEP_UNDONE] = "undone",  [KEEP_LOADED] = "pre-load",
};

void save_menu_open(SaveMenu *saves, Session *session)
{
    save_menu_close(saves);
    saves->list = session_list_earlier_saves(session);
}

void save_menu_close(SaveMenu *saves)
{
    session_free_earlier_saves(&saves->list);
    saves->page = 0;
}

static void add_save(Menu *menu, int index, const EarlierSave *save)
{
    time_t now = time(NULL);
    time_t made = (time_t)(save->copy.made / FILES_SECOND);
    struct tm today = {0};
    struct tm date = {0};
    localtime_r(&now, &today);
    localtime_r(&made, &date);
    char text[MENU_TEXT_SIZE] = "";
    strftime(text, sizeof text, date.tm_year == today.tm_year ? "%b %e %T" : "%F %R", &date);
    char label[MENU_TEXT_SIZE];
    menu_add_value(menu, index, canvas_spell(label, sizeof label, text),
                   reason_names[save->copy.reason])
        ->adjustable = false;
}

static int current_row(const Menu *menu)
{
    return menu->rows[menu->cursor < menu->count ? menu->cursor : menu->count - 1].id;
}

void save_menu_fill(SaveMenu *saves, Menu *menu)
{
    const EarlierSaves *list = &saves->list;
    if (saves->page > (list->count - 1) / PAGE_SAVES)
        saves->page = 0;
    int first = saves->page * PAGE_SAVES;
    menu_begin(menu, "earlier saves");
    if (first > 0)
        menu_add(menu, ROW_NEWER, "back a page");
    for (int i = first; i < list->count && i < first + PAGE_SAVES; i++) {
        add_save(menu, i, &list->saves[i]);
        menu->rows[menu->count - 1].starts_group =
            i == first || list->saves[i].name != list->saves[i - 1].name;
    }
    if (first + PAGE_SAVES < list->count)
        menu_add(menu, ROW_OLDER, "next page")->starts_group = true;
    if (list->count == 0)
        menu_add(menu, ROW_NONE, "there are none yet")->colour = COLOUR_FAINT;
    if (list->files.count > 1 && current_row(menu) >= 0)
        canvas_spell(menu->title, sizeof menu->title, list->saves[current_row(menu)].name);
}

const char *save_menu_hint(const Menu *menu)
{
    if (current_row(menu) == ROW_NONE)
        return GLYPH_X " back";
    return current_row(menu) >= 0 ? GLYPH_O " restart with it  " GLYPH_X " back" : MENU_HINT;
}

SaveMenuOutcome save_menu_choose(SaveMenu *saves, Menu *menu, Session *session)
{
    int row = current_row(menu);
    if (row == ROW_NONE)
        return SAVE_MENU_CLOSES;
    if (row >= 0)
        return session_bring_back(session, &saves->list.saves[row]) ? SAVE_MENU_RESTARTED
                                                                    : SAVE_MENU_STAYS;
    saves->page += row == ROW_OLDER ? 1 : -1;
    menu->cursor = 0;
    return SAVE_MENU_STAYS;
}
