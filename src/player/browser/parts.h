// The inside of the browser, for the files of this folder.
#ifndef FC8_PLAYER_BROWSER_PARTS_H
#define FC8_PLAYER_BROWSER_PARTS_H

#include "bbs/downloads.h"
#include "player/browser/browser.h"
#include "player/browser/contents.h"
#include "ui/menu.h"
#include "ui/notice.h"
#include "ui/screen_keyboard.h"

enum { BAR_HEIGHT = 9, HINT_TOP = FC8_HEIGHT - BAR_HEIGHT };

typedef enum { VIEW_LABEL, VIEW_GRID, VIEW_LIST, VIEWS } ViewId;

// One way to lay out a list. Its slots hold the items from the browser's `first` on.
typedef struct {
    const char *name;
    int columns, rows;
    int cursor_row; // where the cursor always is, or -1
    int wheel_rows;
    Box scroll_bar;
    Box (*slot)(int slot);
    void (*draw)(Browser *browser, Canvas *canvas);
} BrowserView;

extern const BrowserView label_view, grid_view, list_view;
extern const BrowserView *const browser_views[VIEWS];

// What the buttons go to.
typedef enum { FOCUS_LIST, FOCUS_MENU, FOCUS_SEARCH, FOCUS_LETTER, FOCUS_TRANSFER } Focus;

typedef enum { FETCH_TO_PLAY, FETCH_TO_FAVOUR, FETCH_UPDATE, FETCH_PARTS } FetchPurpose;

// A download, and what it is for.
typedef struct {
    FetchPurpose purpose;
    bool needs_cart; // which is the entry's, or else the one that the path is named after
    BbsEntry entry;
    Path path, title, author;
    bool has_started;
    bool has_asked; // whether fc8 may go online
    BbsDownload *download;
    BbsProgress progress;
} Transfer;

struct Browser {
    Contents contents;
    bool is_kiosk, offers_studio;
    bool has_no_carts; // in the top folder
    bool has_asked_online, was_online;

    ViewId view;
    int cursor, first;
    bool stays_on_top; // while the list is rearranged; otherwise the cursor follows its item
    struct {
        int index;
        Path path;
    } left_at[LISTS];
    bool is_dragging; // the scroll bar

    Path chosen;
    Focus focus;
    Menu menu;
    ScreenKeyboard keyboard;
    bool shows_keyboard, is_by_pad;
    char online_query[QUERY_SIZE];
    Transfer transfer;
    Notice notice;

    // In ticks. The first counts up from the cursor's last move, and the rest down to zero.
    int age;
    int until_save, until_click, initial_ticks, fade_ticks;
    int slide; // how many pixels the rows still have to move

    Canvas picture;
    Canvas art;      // the view's labels, which are slow to paint
    Canvas backdrop; // dissolves into the art
    bool is_art_stale;
    bool is_changing; // set by whatever has drawn something that will look different next tick
};

// lists.c: going from list to list.
Item browser_item(Browser *browser);
void browser_note_cursor(Browser *browser); // for when this list is next shown
void browser_show_list(Browser *browser, ListId list);
void browser_show_folder(Browser *browser, const char *folder, const char *chosen);
void browser_reread(Browser *browser);
void browser_follow_list(Browser *browser); // takes in what has arrived in the background
bool browser_can_go_back(const Browser *browser);
void browser_go_back(Browser *browser);
BrowserAction browser_choose(Browser *browser);
BrowserAction browser_play(Browser *browser, const char *path);
BrowserAction browser_offer_online(Browser *browser); // once, if it is offline
bool browser_list_is_stalled(const Browser *browser); // an online one is offline or has failed
BrowserAction browser_retry_list(Browser *browser);
void browser_toggle_favourite(Browser *browser);
void browser_add_favourite(Browser *browser, const char *path, const char *title,
                           const char *author);

// cursor.c
const BrowserView *browser_view(const Browser *browser);
void browser_set_view(Browser *browser, ViewId view);
void cursor_put(Browser *browser, int index);
void cursor_find(Browser *browser, const char *path); // it stays at its index if that is not there
void cursor_to_top(Browser *browser);
void cursor_jump(Browser *browser, int index); // and shows the initial there
void cursor_keep_in_sight(Browser *browser);   // after the view has changed
void cursor_steer(Browser *browser, const Nav *nav, unsigned pressed);
bool cursor_is_at_side(const Browser *browser, int direction);
unsigned cursor_point(Browser *browser, const Nav *nav); // returns the NAV bits of a click

// remember.c
void browser_recall_place(Browser *browser, bool is_folder_given);
void browser_save_place(Browser *browser);

// cart_menu.c
void cart_menu_open(Browser *browser);
BrowserAction cart_menu_step(Browser *browser, const Nav *nav);

// typing.c: the search field, and the letter to jump to.
void typing_open(Browser *browser, Focus focus);
BrowserAction typing_step(Browser *browser, const Nav *nav);
bool browser_shows_keyboard(const Browser *browser);

// transfer.c
void transfer_open(Browser *browser, FetchPurpose purpose);
BrowserAction transfer_step(Browser *browser, const Nav *nav);
void transfer_draw(const Browser *browser, Canvas *canvas);
void transfer_close(Browser *browser);

// bars.c: the tabs or the search field along the top, and the hints along the bottom.
void bars_draw(Browser *browser, Canvas *canvas);
unsigned bars_point(Browser *browser, const Nav *nav); // returns the NAV bits of a click

// draw.c
void browser_paint(Browser *browser);

#endif
