#include "player/screens/bindings_screen.h"

#include <stdio.h>
#include <string.h>

// An action's row has the action as id.
enum { PLAYER = ACTIONS };

static const char *const action_labels[ACTIONS] = {
    GLYPH_LEFT " left", GLYPH_RIGHT " right", GLYPH_UP " up", GLYPH_DOWN " down",
    GLYPH_O " button",  GLYPH_X " button",    "pause",
};

static const Bindings *bindings_shown(const BindingsScreen *list)
{
    return &list->settings->bindings[list->scope];
}

// Rows say what the game sees, and the swap comes after the bindings.
static int unswapped(const BindingsScreen *list, int action)
{
    bool is_o_or_x = 1 << action & (FC8_O | FC8_X);
    return is_o_or_x && bindings_shown(list)->swaps_o_and_x ? action ^ 1 : action;
}

static void add_name(MenuRow *row, const char *name)
{
    size_t used = strlen(row->value);
    char spelt[MENU_TEXT_SIZE];
    snprintf(row->value + used, sizeof row->value - used, "%s%s", used ? "," : "",
             canvas_spell(spelt, sizeof spelt, name));
}

// With only a pad, a player who lost the pause button could not come back here.
static void bind_button(BindingsScreen *list, int action, PadButton button)
{
    if (action != ACTION_PAUSE && bindings_shown(list)->buttons[ACTION_PAUSE] == PAD_BIT(button))
        notice_show(list->notice, "first give pause another button");
    else
        settings_bind_button(list->settings, list->scope, action, button);
}

static void fill_prompt(Screen *screen)
{
    menu_begin(&screen->menu, action_labels[((BindingPrompt *)screen)->action]);
}

static bool take_press(Screen *screen, const ScreenInput *input)
{
    const BindingPrompt *prompt = (BindingPrompt *)screen;
    BindingsScreen *list = prompt->list;
    RawPress press = input->press;
    int action = unswapped(list, prompt->action);
    // Sooner than this, a press is a bounce of the one that opened the prompt.
    if (screen->age <= NAV_BOUNCE_TICKS)
        return true;
    if (list->is_for_keys && press.scancode && !(input->hotkeys & HOTKEY_MENU))
        settings_bind_key(list->settings, list->scope, list->keyboard_player, action,
                          press.scancode);
    else if (!list->is_for_keys && press.seat >= 0)
        bind_button(list, action, press.button);
    if (press.scancode || press.seat >= 0 || screen->age >= PROMPT_TICKS)
        screens_close(screen->stack);
    return true;
}

static void draw_prompt(const Screen *screen, Canvas *canvas)
{
    bool is_for_keys = ((const BindingPrompt *)screen)->list->is_for_keys;
    screens_draw_prompt(screen, canvas,
                        is_for_keys ? "press the new key" : "press the new button on a pad",
                        "wait to cancel");
}

static void choose(Screen *screen, int id, int step)
{
    static const ScreenType prompt = {
        .fill = fill_prompt, .intercept = take_press, .draw = draw_prompt};
    BindingsScreen *list = (BindingsScreen *)screen;
    if (id == PLAYER) {
        list->keyboard_player = screens_cycle(list->keyboard_player, step, KEYBOARD_PLAYERS);
        return;
    }
    list->prompt.list = list;
    list->prompt.action = id;
    screens_open(screen->stack, &list->prompt.screen, &prompt, 0);
}

static void fill_buttons(Screen *screen)
{
    const BindingsScreen *list = (BindingsScreen *)screen;
    Menu *menu = &screen->menu;
    menu_begin(menu, list->scope == FOR_THIS_CART ? "buttons: this cart" : "pad buttons");
    for (int action = 0; action < ACTIONS; action++) {
        MenuRow *row = menu_add(menu, action, action_labels[action]);
        uint32_t buttons = bindings_shown(list)->buttons[unswapped(list, action)];
        for (int button = 0; button < PAD_BUTTONS; button++) {
            if (buttons & PAD_BIT(button))
                add_name(row, bindings_button_names[button]);
        }
        if (!buttons)
            add_name(row, "none");
    }
}

static void fill_keys(Screen *screen)
{
    const BindingsScreen *list = (BindingsScreen *)screen;
    Menu *menu = &screen->menu;
    int player = list->keyboard_player;
    const char number[] = {(char)('0' + player), 0};
    menu_begin(menu, list->scope == FOR_THIS_CART ? "keys: this cart" : "keys");
    menu_add_value(menu, PLAYER, "player", number);
    for (int action = 0; action < ACTIONS; action++) {
        MenuRow *row = menu_add(menu, action, action_labels[action]);
        row->starts_group = action == 0;
        const uint8_t *keys = bindings_shown(list)->keys[player][unswapped(list, action)];
        for (int i = 0; i < KEYS_PER_ACTION && keys[i]; i++)
            add_name(row, list->key_name(keys[i]));
        if (!keys[0])
            add_name(row, "none");
    }
}

void bindings_screen_open(BindingsScreen *list, ScreenStack *stack, Scope scope, bool is_for_keys)
{
    static const ScreenType buttons = {.fill = fill_buttons, .choose = choose};
    static const ScreenType keys = {.fill = fill_keys, .choose = choose};
    list->scope = scope;
    list->is_for_keys = is_for_keys;
    screens_open(stack, &list->screen, is_for_keys ? &keys : &buttons, 0);
}
