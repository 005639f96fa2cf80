// What the browser's logic and its drawing share.
#ifndef FC8_PLAYER_BROWSER_PARTS_H
#define FC8_PLAYER_BROWSER_PARTS_H

#include "player/browser/browser.h"
#include "storage/lists/listing.h"
#include "storage/lists/previews.h"
#include "ui/notice.h"

typedef enum { TAB_FOLDER, TAB_FAVOURITES, TAB_RECENT, TAB_DOWNLOADS, TAB_BUNDLED, TABS } Tab;

enum { BROWSER_ROW_HEIGHT = 8, BROWSER_FADE_TICKS = 4 };

struct Browser {
    const Home *home;
    bool is_kiosk;
    Previews *previews;
    Path top_folder, folder;
    Tab tab;
    Listing listings[TABS];
    int cursors[TABS];
    bool has_no_carts; // in the top folder

    bool is_menu_open;
    Menu menu;
    Notice notice;

    Canvas art;      // for the entry under the cursor, once its cart has been read
    Canvas backdrop; // dissolves into the art
    bool is_art_stale, is_loading;
    int fade_ticks;
    int slide; // how many pixels the rows still have to move
};

// The entry that many rows below the cursor, or NULL.
const Entry *browser_entry(const Browser *browser, int rows);

// NULL for a folder, and for a cart that is still being read.
const Preview *browser_preview(Browser *browser, const Entry *entry);

bool browser_is_favourite(const Browser *browser, const Entry *entry);

// With "~" for the user's home folder.
Path browser_short_path(const char *path);

// The label, or else a picture that stands for the entry or for an empty list.
void browser_paint_art(Browser *browser, const Entry *entry, const Preview *preview);

// Moves the fade and the slide on by a tick.
void browser_animate(Browser *browser);

#endif
