// The browser's menu: the item under the cursor, then the list, then fc8.
#include "player/browser/parts.h"

enum {
    ROW_CLOSE = BROWSER_SHUTDOWN + 1, // those before it are the actions themselves
    ROW_CHOOSE,
    ROW_FAVOURITE,
    ROW_UPDATE,
    ROW_KEEP,
    ROW_REVEAL,
    ROW_SEARCH,
    ROW_LETTER,
    ROW_RETRY,
    ROW_VIEW,
    ROW_ORDER,
};

// The favourites have one more, which is their file's.
static const char *const order_names[LIST_ORDERS + 1] = {"name", "last played", "newest",
                                                         "as added"};

static int current_order(const Contents *contents)
{
    bool is_as_added = contents->list == LIST_FAVOURITES && !contents->sorts_favourites;
    return is_as_added ? LIST_ORDERS : (int)contents->order;
}

static void turn_order(Browser *browser, int step)
{
    Contents *contents = &browser->contents;
    int count = LIST_ORDERS + (contents->list == LIST_FAVOURITES);
    int order = (current_order(contents) + count + step) % count;
    if (contents->list == LIST_FAVOURITES)
        contents->sorts_favourites = order != LIST_ORDERS;
    if (order != LIST_ORDERS)
        contents->order = (ListOrder)order;
    contents_read(contents);
    cursor_to_top(browser);
}

static void add_cart_rows(Menu *menu, const Contents *contents, const Item *item)
{
    menu_add(menu, ROW_FAVOURITE, item->is_favourite ? "unfavourite" : "favourite");
    if (!item->entry && bbs_can_update(contents->bbs, item->path.text))
        menu_add(menu, ROW_UPDATE, "update");
    if (bbs_can_go_online(contents->bbs) && !item->fault)
        menu_add(menu, ROW_KEEP, "keep for offline");
    if (contents_searches_everywhere(contents) || contents->list == LIST_FAVOURITES ||
        contents->list == LIST_RECENT)
        menu_add(menu, ROW_REVEAL, "go to its folder");
}

static void add_list_rows(Menu *menu, const Browser *browser)
{
    const Contents *contents = &browser->contents;
    menu_add(menu, ROW_SEARCH, "search")->starts_group = true;
    if (contents->shown.count > 1)
        menu_add(menu, ROW_LETTER, "jump to letter");
    if (list_is_online(contents->list))
        menu_add(menu, ROW_RETRY,
                 !bbs_is_online(contents->bbs)      ? "go online"
                 : browser_list_is_stalled(browser) ? "try again"
                                                    : "refresh");
    menu_add_value(menu, ROW_VIEW, "view", browser_views[browser->view]->name);
    if (contents_can_sort(contents))
        menu_add_value(menu, ROW_ORDER, "sort by", order_names[current_order(contents)]);
}

// The cursor stays on its row, though a new order may bring an item with other rows.
static void fill_menu(Browser *browser, int current_row)
{
    Menu *menu = &browser->menu;
    Item item = browser_item(browser);
    const char *name = item.kind == ITEM_LIST ? item.title : item.name.text;
    char title[MENU_TEXT_SIZE];
    menu_begin(menu, canvas_spell(title, sizeof title, *name ? name : "fc8"));
    if (item.kind == ITEM_NONE)
        menu_add(menu, ROW_CLOSE, "back");
    else
        menu_add(menu, ROW_CHOOSE, item.kind == ITEM_CART ? "play" : "open");
    if (item.kind == ITEM_CART && !browser->is_kiosk)
        add_cart_rows(menu, &browser->contents, &item);
    if (item.kind == ITEM_CART && browser->offers_studio && !item.entry && !item.fault)
        menu_add(menu, BROWSER_EDIT, "edit");
    add_list_rows(menu, browser);
    menu_add(menu, BROWSER_OPTIONS, "options")->starts_group = true;
    menu_add(menu, BROWSER_CONTROLS, "controls");
    if (browser->offers_studio)
        menu_add(menu, BROWSER_STUDIO, "studio");
    menu_add(menu, BROWSER_SHUTDOWN, "shutdown");
    menu->cursor = 0;
    for (int i = 0; i < menu->count; i++) {
        if (menu->rows[i].id == current_row)
            menu->cursor = i;
    }
}

void cart_menu_open(Browser *browser)
{
    browser->focus = FOCUS_MENU;
    browser->stays_on_top = false;
    browser->menu.is_pinned = false;
    fill_menu(browser, ROW_CHOOSE);
}

static BrowserAction obey(Browser *browser, int row, const Nav *nav)
{
    browser->focus = FOCUS_LIST;
    switch (row) {
    case ROW_CHOOSE:
        return browser_choose(browser);
    case BROWSER_EDIT:
        browser->chosen = browser_item(browser).path;
        return BROWSER_EDIT;
    case ROW_FAVOURITE:
        browser_toggle_favourite(browser);
        return BROWSER_STAY;
    case ROW_UPDATE:
    case ROW_KEEP:
        transfer_open(browser, row == ROW_UPDATE ? FETCH_UPDATE : FETCH_PARTS);
        return BROWSER_STAY;
    case ROW_REVEAL:
        browser_reveal(browser, browser_item(browser).path.text);
        return BROWSER_STAY;
    case ROW_SEARCH:
    case ROW_LETTER:
        browser->shows_keyboard = nav->is_by_pad || nav->pointer.is_clicked;
        typing_open(browser, row == ROW_SEARCH ? FOCUS_SEARCH : FOCUS_LETTER);
        return BROWSER_STAY;
    case ROW_RETRY:
        return browser_retry_list(browser);
    case ROW_CLOSE:
        return BROWSER_STAY;
    default:
        return (BrowserAction)row;
    }
}

BrowserAction cart_menu_step(Browser *browser, const Nav *nav)
{
    fill_menu(browser, browser->menu.rows[browser->menu.cursor].id);
    unsigned pressed = nav->pressed | menu_point(&browser->menu, nav, MENU_HINT);
    const MenuRow *row = menu_move(&browser->menu, pressed);
    if (pressed & NAV_BACK)
        return obey(browser, ROW_CLOSE, nav);
    if (!row->adjustable)
        return pressed & MENU_CHOOSE ? obey(browser, row->id, nav) : BROWSER_STAY;
    int step = !!(pressed & (NAV_RIGHT | MENU_CHOOSE)) - !!(pressed & NAV_LEFT);
    if (!step)
        return BROWSER_STAY;
    if (row->id == ROW_VIEW)
        browser_set_view(browser, (browser->view + VIEWS + step) % VIEWS);
    else
        turn_order(browser, step);
    fill_menu(browser, row->id);
    return BROWSER_STAY;
}
