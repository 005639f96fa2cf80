// The items that a cart adds to the pause menu. Their callbacks are among the VM's roots.
#ifndef FC8_CORE_MACHINE_MENU_ITEMS_H
#define FC8_CORE_MACHINE_MENU_ITEMS_H

#include "base/stream.h"
#include "fc8/fc8.h"

enum { MENU_LABEL_SIZE = 17 };

typedef struct {
    bool exists;
    uint8_t ignored_buttons;
    char label[MENU_LABEL_SIZE]; // P8SCII
} MenuItem;

typedef struct {
    MenuItem items[FC8_MENU_ITEMS];
    int chosen; // from 1, while its callback runs; otherwise 0
    bool stays_open;
} MenuItems;

int menu_items_count(const MenuItems *menu);

void menu_items_stream(MenuItems *menu, Stream *stream);

#endif
