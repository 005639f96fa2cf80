#include "frontends/sdl/keyboard.h"

#include <string.h>

enum { FIRST_CONTROL_LETTER = 192 };

int keyboard_character(const SDL_Keysym *key)
{
    if (key->scancode >= SDL_SCANCODE_1 && key->scancode <= SDL_SCANCODE_0)
        return "1234567890"[key->scancode - SDL_SCANCODE_1];
    if (key->sym > SDLK_DELETE && key->scancode >= SDL_SCANCODE_A &&
        key->scancode <= SDL_SCANCODE_Z)
        return 'a' + (int)(key->scancode - SDL_SCANCODE_A);
    return key->sym;
}

bool keyboard_is_mac(void)
{
    return strcmp(SDL_GetPlatform(), "Mac OS X") == 0;
}

bool keyboard_holds_control(const SDL_Keysym *key)
{
    return key->mod & KMOD_CTRL ||
           (key->mod & KMOD_GUI && keyboard_is_mac() && keyboard_character(key) != 'm');
}

static Trigger shortcut_of(const SDL_Keysym *key)
{
    uint8_t code = key->scancode == SDL_SCANCODE_KP_ENTER ? KEY_ENTER : (uint8_t)key->scancode;
    if (keyboard_holds_control(key)) {
        int character = keyboard_character(key);
        if (character >= 'a' && character <= 'z')
            return (Trigger){(uint8_t)KEY_LETTER(character), MODIFIER_CTRL};
        // Where a layout has a comma in the place of M, Ctrl+comma is not Ctrl+M.
        if (code > KEY_LETTER('z'))
            return (Trigger){code, MODIFIER_CTRL};
    } else if (key->mod & KMOD_ALT) {
        return (Trigger){code, MODIFIER_ALT};
    }
    return (Trigger){(uint8_t)key->scancode, MODIFIER_NONE};
}

unsigned keyboard_hotkey(Shell *shell, const SDL_Keysym *key)
{
    return controls_key_hotkey(shell_controls(shell), key->scancode, shortcut_of(key));
}

// Keys that SDL makes no text of, but stat(31) reports.
static void type_key(Controls *controls, const SDL_Keysym *key)
{
    int character = keyboard_character(key);
    char text[2] = {0};
    if (keyboard_holds_control(key) && character >= 'a' && character <= 'z')
        text[0] = (char)(FIRST_CONTROL_LETTER + character - 'a');
    else if (key->sym == SDLK_KP_ENTER)
        text[0] = '\r';
    else if (key->sym == SDLK_BACKSPACE)
        controls_type_text(controls, "\b");
    else if (key->sym == SDLK_RETURN || key->sym == SDLK_TAB || key->sym == SDLK_DELETE)
        text[0] = (char)key->sym;
    controls_type(controls, text);
}

static void press_key(Shell *shell, const SDL_KeyboardEvent *event)
{
    Controls *controls = shell_controls(shell);
    const SDL_Keysym *key = &event->keysym;
    Trigger shortcut = shortcut_of(key);
    unsigned hotkey = keyboard_hotkey(shell, key);
    if (!(hotkey & ~(unsigned)(HOTKEY_COPY | HOTKEY_PASTE)))
        type_key(controls, key);
    if (event->repeat)
        return;
    if (key->mod & KMOD_ALT && key->scancode == SDL_SCANCODE_F4) {
        shell_ask_to_quit(shell);
    } else if (!hotkey && shell_status(shell).is_browsing && shortcut.modifier == MODIFIER_CTRL &&
               shortcut.code == KEY_LETTER('f')) {
        controls_press_nav(controls, NAV_SEARCH);
    } else {
        controls_key_down(controls, key->scancode, shortcut, hotkey);
    }
}

void keyboard_handle_event(Shell *shell, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT)
        controls_type_text(shell_controls(shell), event->text.text);
    if (event->type != SDL_KEYDOWN && event->type != SDL_KEYUP)
        return;
    SDL_Scancode scancode = event->key.keysym.scancode;
    if (scancode == SDL_SCANCODE_UNKNOWN || (int)scancode >= FC8_SCANCODES)
        return;
    if (event->type == SDL_KEYDOWN)
        press_key(shell, &event->key);
    else
        controls_key_up(shell_controls(shell), scancode);
}

const char *keyboard_key_name(int scancode)
{
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)scancode));
    // The font has no letters but ASCII's.
    bool is_legible = name[0] > ' ' && name[0] < SDLK_DELETE;
    return is_legible ? name : SDL_GetScancodeName((SDL_Scancode)scancode);
}
