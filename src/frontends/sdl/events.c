#include "frontends/sdl/events.h"

#include "frontends/sdl/keyboard.h"

static int key_of(const SDL_Keysym *key)
{
    static const struct {
        SDL_Keycode code;
        int key;
    } named[] = {
        {SDLK_LEFT, PRESS_LEFT},      {SDLK_RIGHT, PRESS_RIGHT},        {SDLK_UP, PRESS_UP},
        {SDLK_DOWN, PRESS_DOWN},      {SDLK_HOME, PRESS_HOME},          {SDLK_END, PRESS_END},
        {SDLK_PAGEUP, PRESS_PAGE_UP}, {SDLK_PAGEDOWN, PRESS_PAGE_DOWN}, {SDLK_INSERT, PRESS_INSERT},
        {SDLK_KP_ENTER, PRESS_ENTER},
    };
    for (size_t i = 0; i < SDL_arraysize(named); i++) {
        if (key->sym == named[i].code)
            return named[i].key;
    }
    if (key->sym >= SDLK_F1 && key->sym <= SDLK_F12)
        return PRESS_F1 + key->sym - SDLK_F1;
    if (key->sym >= SDLK_LCTRL && key->sym <= SDLK_RGUI)
        return PRESS_MODIFIER;
    int character = keyboard_character(key);
    return character <= PRESS_DELETE ? character : 0;
}

static bool offer_key(EventMaker *maker, Shell *shell, const SDL_KeyboardEvent *event)
{
    const SDL_Keysym *key = &event->keysym;
    bool is_down = event->type == SDL_KEYDOWN;
    maker->modifiers = (key->mod & KMOD_SHIFT ? WITH_SHIFT : 0U) |
                       (keyboard_holds_control(key) ? WITH_CTRL : 0U) |
                       (key->mod & KMOD_ALT ? WITH_ALT : 0U);
    // X11 makes text of shortcuts too. AltGr may come as both keys, and a Mac's Alt is for text.
    bool holds_alt = key->mod & KMOD_LALT && !keyboard_is_mac();
    maker->is_shortcut = maker->modifiers & WITH_CTRL ? !(maker->modifiers & WITH_ALT) : holds_alt;
    if ((int)key->scancode >= FC8_SCANCODES)
        return false;

    Event made = {.kind = is_down ? EVENT_KEY : EVENT_KEY_UP,
                  .modifiers = maker->modifiers,
                  .key = key_of(key),
                  .scancode = (int)key->scancode,
                  .is_repeat = event->repeat};
    bool closes_window = made.key == PRESS_F1 + 3 && made.modifiers & WITH_ALT;
    if (closes_window || !shell_send(shell, &made, is_down ? keyboard_hotkey(shell, key) : 0))
        return false;
    if (is_down && made.key == 'v' && made.modifiers == WITH_CTRL)
        shell_obey(shell, HOTKEY_PASTE);
    return is_down;
}

static bool offer_text(const EventMaker *maker, Shell *shell, const char *text)
{
    if (maker->is_shortcut)
        return shell_status(shell).is_editing;
    Event made = {.kind = EVENT_TEXT, .modifiers = maker->modifiers & WITH_SHIFT, .text = text};
    return shell_send(shell, &made, 0);
}

static bool offer_mouse(const EventMaker *maker, Shell *shell, Event made)
{
    made.modifiers = maker->modifiers;
    made.x = maker->x;
    made.y = maker->y;
    return shell_send(shell, &made, 0) && (made.kind == EVENT_PRESS || made.kind == EVENT_WHEEL);
}

static bool offer_button(const EventMaker *maker, Shell *shell, const SDL_MouseButtonEvent *event)
{
    static const unsigned bits[] = {[SDL_BUTTON_LEFT] = MOUSE_LEFT,
                                    [SDL_BUTTON_RIGHT] = MOUSE_RIGHT,
                                    [SDL_BUTTON_MIDDLE] = MOUSE_MIDDLE};
    return event->button < SDL_arraysize(bits) &&
           offer_mouse(maker, shell,
                       (Event){.kind = event->state ? EVENT_PRESS : EVENT_RELEASE,
                               .button = bits[event->button],
                               .clicks = event->clicks});
}

bool events_offer_to_studio(EventMaker *maker, Shell *shell, const Window *window,
                            const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return offer_key(maker, shell, &event->key);
    case SDL_TEXTINPUT:
        return offer_text(maker, shell, event->text.text);
    case SDL_MOUSEMOTION:
        if (window->place.width == 0) // nothing has been drawn yet
            return false;
        maker->x = event->motion.x;
        maker->y = event->motion.y;
        window_find_pixel(window, &maker->x, &maker->y);
        return offer_mouse(maker, shell, (Event){.kind = EVENT_MOVE});
    case SDL_WINDOWEVENT:
        if (event->window.event != SDL_WINDOWEVENT_LEAVE || SDL_GetMouseState(NULL, NULL))
            return false;
        maker->x = maker->y = -FC8_WIDTH;
        return offer_mouse(maker, shell, (Event){.kind = EVENT_MOVE});
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return offer_button(maker, shell, &event->button);
    case SDL_MOUSEWHEEL:
        return offer_mouse(maker, shell, (Event){.kind = EVENT_WHEEL, .wheel = event->wheel.y});
    default:
        return false;
    }
}
