// What the front end asks of the page: `Page` in web/player/module.ts. The other way, the page
// calls the functions that are marked FOR_PAGE. Text is UTF-8, and lasts only for the call.
#ifndef FC8_FRONTENDS_WEB_PAGE_H
#define FC8_FRONTENDS_WEB_PAGE_H

#include "fc8/fc8.h"

#include <emscripten.h>

#define FOR_PAGE EMSCRIPTEN_KEEPALIVE

// Pixels are indices into fc8_palette.
void page_show_picture(const uint8_t pixels[FC8_PIXELS]);

void page_play(const int16_t *samples, size_t count);
void page_follow(bool has_quit, bool is_muted, bool is_paused, bool is_full_screen,
                 bool wants_devkit, bool wants_pointer_lock);
void page_set_title(const char *title);
void page_set_clipboard(const char *text);
void page_report(const char *line);
void page_print(const void *bytes, size_t size);
void page_exchange_pins(void *user, uint8_t *pins, int first, int count);
void page_name_key(int scancode, char *name, size_t room);

#endif
