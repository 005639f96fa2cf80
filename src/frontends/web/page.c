#include "frontends/web/page.h"

#include "frontends/web/picture.h"

// clang-format off
EM_JS(void, page_draw_rgba, (const uint8_t *rgba), { Module.page.draw(rgba); })
EM_JS(void, page_play, (const int16_t *samples, size_t count), { Module.page.play(samples, count); })
EM_JS(void, page_follow, (bool has_quit, bool is_muted, bool is_paused, bool is_full_screen,
                          bool wants_devkit, bool wants_pointer_lock), {
    Module.page.follow({hasQuit: !!has_quit, isMuted: !!is_muted, isPaused: !!is_paused,
                        isFullScreen: !!is_full_screen, wantsDevkit: !!wants_devkit,
                        wantsPointerLock: !!wants_pointer_lock});
})
EM_JS(void, page_set_title, (const char *title), { Module.page.setTitle(UTF8ToString(title)); })
EM_JS(void, page_set_clipboard, (const char *text), { Module.page.copy(UTF8ToString(text)); })
EM_JS(void, page_report, (const char *line), { console.warn(UTF8ToString(line)); })
EM_JS(void, page_print, (const void *bytes, size_t size), {
    Module.page.print(HEAPU8.slice(bytes, bytes + size));
})
EM_JS(void, page_exchange_pins, (void *user, uint8_t *pins, int first, int count), {
    Module.page.exchangePins(pins, first, count);
})
EM_JS(void, page_name_key, (int scancode, char *name, size_t room), {
    stringToUTF8(Module.page.nameKey(scancode), name, room);
})
// clang-format on

void page_show_picture(const uint8_t pixels[FC8_PIXELS])
{
    static uint8_t rgba[FC8_PIXELS * 4];
    picture_to_rgba(rgba, pixels);
    page_draw_rgba(rgba);
}
