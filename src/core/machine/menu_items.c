#include "core/machine/menu_items.h"

int menu_items_count(const MenuItems *menu)
{
    int count = 0;
    for (int item = 0; item < FC8_MENU_ITEMS; item++)
        count += menu->items[item].exists;
    return count;
}

void menu_items_stream(MenuItems *menu, Stream *stream)
{
    for (MenuItem *item = menu->items; item < menu->items + FC8_MENU_ITEMS; item++) {
        STREAM_FIELD(stream, item->exists, false, true);
        STREAM_FIELD(stream, item->ignored_buttons, 0, UINT8_MAX);
        stream_text(stream, item->label, sizeof item->label);
    }
    STREAM_FIELD(stream, menu->chosen, 0, FC8_MENU_ITEMS);
}
