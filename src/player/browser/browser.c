#include "platform/paths.h"
#include "player/browser/parts.h"
#include "storage/bbs_cache.h"
#include "storage/lists/locations.h"

#include <stdlib.h>
#include <string.h>

enum { SAVE_DELAY_TICKS = FC8_TICK_RATE };

static Path resolved(const char *path)
{
    Path whole = path_resolve(path);
    return *whole.text ? whole : path_format("%s", path);
}

Browser *browser_open(const BrowserConfig *config, const char *folder)
{
    Browser *browser = calloc(1, sizeof *browser);
    if (!browser)
        return NULL;
    Contents *contents = &browser->contents;
    if (!contents_open(contents, config->home, config->is_kiosk ? NULL : config->bbs)) {
        contents_close(contents);
        free(browser);
        return NULL;
    }
    browser->is_kiosk = config->is_kiosk;
    contents->top = resolved(folder ? folder : locations_make_root(config->home).text);
    contents->folder = contents->top;
    browser_recall_place(browser, folder != NULL);
    browser_paint(browser);
    return browser;
}

void browser_close(Browser *browser)
{
    if (browser->until_save)
        browser_save_place(browser);
    transfer_close(browser);
    contents_close(&browser->contents);
    free(browser);
}

void browser_resume(Browser *browser)
{
    previews_forget(browser->contents.previews);
    transfer_close(browser);
    browser_reread(browser);
    browser_paint(browser);
}

void browser_reveal(Browser *browser, const char *cart_path)
{
    if (browser->is_kiosk)
        return;
    Path cart = path_join(resolved(path_folder(cart_path).text).text, path_name(cart_path));
    if (bbs_cache_holds(browser->contents.home->folder.text, cart.text)) {
        browser_show_list(browser, LIST_DOWNLOADED);
        cursor_find(browser, cart.text);
    } else {
        browser_show_folder(browser, path_folder(cart.text).text, cart.text);
    }
    browser_paint(browser);
}

void browser_offer_studio(Browser *browser, bool is_offered)
{
    browser->offers_studio = is_offered;
}

const char *browser_chosen(const Browser *browser)
{
    return browser->chosen.text;
}

bool browser_wants_text(const Browser *browser)
{
    return browser->focus == FOCUS_SEARCH || browser->focus == FOCUS_LETTER;
}

void browser_draw(const Browser *browser, Canvas *canvas)
{
    *canvas = browser->picture;
}

// In a grid, left and right change the list only from a row's end, and not while they are held.
static bool turn_tab(Browser *browser, const Nav *nav, unsigned pressed)
{
    int direction = !!(pressed & NAV_RIGHT) - !!(pressed & NAV_LEFT);
    bool is_held_in_grid = nav->held_ticks > 0 && browser->view == VIEW_GRID;
    if (!direction || browser->is_kiosk || *browser->contents.query || is_held_in_grid ||
        !cursor_is_at_side(browser, direction))
        return false;
    browser_show_list(browser, (list_tab(browser->contents.list) + TABS + direction) % TABS);
    return true;
}

static BrowserAction step_list(Browser *browser, const Nav *nav)
{
    unsigned pressed = nav->pressed | cursor_point(browser, nav) | bars_point(browser, nav);
    if (pressed & NAV_SEARCH) {
        browser->shows_keyboard = nav->is_by_pad || nav->pointer.is_clicked;
        typing_open(browser, FOCUS_SEARCH);
    } else if (pressed & NAV_VIEW) {
        browser_set_view(browser, (browser->view + 1) % VIEWS);
    } else if (pressed & NAV_BACK && browser_can_go_back(browser)) {
        browser_go_back(browser);
    } else if (pressed & (NAV_START | NAV_BACK)) {
        cart_menu_open(browser);
    } else if (pressed & NAV_CONFIRM) {
        return browser_choose(browser);
    } else if (pressed & NAV_SELECT) {
        browser_toggle_favourite(browser);
    } else if (!turn_tab(browser, nav, pressed)) {
        cursor_steer(browser, nav, pressed);
    }
    return BROWSER_STAY;
}

static BrowserAction step_focus(Browser *browser, const Nav *nav)
{
    switch (browser->focus) {
    case FOCUS_MENU:
        return cart_menu_step(browser, nav);
    case FOCUS_SEARCH:
    case FOCUS_LETTER:
        return typing_step(browser, nav);
    case FOCUS_TRANSFER:
        return transfer_step(browser, nav);
    default:
        return step_list(browser, nav);
    }
}

static bool has_input(const Nav *nav)
{
    const NavPointer *pointer = &nav->pointer;
    return nav->pressed || *nav->typed || pointer->wheel || pointer->has_moved ||
           pointer->is_clicked || pointer->is_right_clicked;
}

bool browser_is_at_rest(const Browser *browser)
{
    return !browser->is_changing && !browser->until_save && !browser->until_click &&
           browser->was_online == bbs_is_online(browser->contents.bbs);
}

BrowserAction browser_step(Browser *browser, const Nav *nav)
{
    if (!has_input(nav) && nav->is_by_pad == browser->is_by_pad && browser_is_at_rest(browser))
        return BROWSER_STAY;
    browser->is_by_pad = nav->is_by_pad;
    browser->was_online = bbs_is_online(browser->contents.bbs);
    BrowserAction action = step_focus(browser, nav);
    browser_follow_list(browser);
    notice_tick(&browser->notice);
    browser->until_click -= browser->until_click > 0;
    browser_paint(browser);

    // Soon after each change, since handhelds quit with SIGKILL.
    if (action == BROWSER_PLAY || browser->until_save == 1)
        browser_save_place(browser);
    else if (nav->pressed || nav->pointer.is_clicked || nav->pointer.wheel)
        browser->until_save = SAVE_DELAY_TICKS;
    else if (browser->until_save)
        browser->until_save--;
    return action;
}
