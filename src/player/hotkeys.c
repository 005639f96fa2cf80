// What each hotkey does.
#include "player/shell_parts.h"
#include "session/label.h"

static void obey_states(Shell *shell, unsigned hotkeys)
{
    Session *session = shell->game.session;
    int *slot = &shell->pause.slots.slot;
    if (hotkeys & (HOTKEY_NEXT_SLOT | HOTKEY_PREVIOUS_SLOT)) {
        int step = hotkeys & HOTKEY_NEXT_SLOT ? 1 : -1;
        *slot = screens_cycle(*slot - 1, step, NUMBERED_SLOTS) + 1;
        SlotPreview preview;
        bool is_used = session_preview_slot(session, *slot, &preview);
        shell_notify(shell, "slot %d%s", *slot, is_used ? "" : " (empty)");
    }
    if (hotkeys & HOTKEY_SAVE_STATE)
        session_save_slot(session, *slot);
    if (hotkeys & HOTKEY_LOAD_STATE && session_load_slot(session, *slot))
        screens_note_jump(&shell->screens);
    if (hotkeys & HOTKEY_RESTART)
        pause_reset_cart(&shell->pause);
    const Screen *top = screens_top(&shell->screens);
    if (hotkeys & HOTKEY_REWIND &&
        (top == &shell->pause.error.base.screen || top == &shell->part_screen.base.screen))
        screens_close_all(&shell->screens);
}

static void obey_captures(Session *session, unsigned hotkeys)
{
    if (hotkeys & HOTKEY_SCREENSHOT)
        session_screenshot(session);
    if (hotkeys & HOTKEY_MARK_GIF)
        session_mark_gif(session);
    if (hotkeys & HOTKEY_SAVE_GIF)
        session_save_gif(session);
    if (hotkeys & HOTKEY_WAV)
        session_toggle_wav(session);
}

static void copy_screen(Shell *shell)
{
    const Screen *screen = screens_top(&shell->screens);
    if (!screen || !screen->copy_text)
        return;
    shell->desktop.set_clipboard(shell->desktop.user, screen->copy_text);
    shell_notify(shell, "copied");
}

void hotkeys_obey(Shell *shell, unsigned hotkeys)
{
    Controls *controls = &shell->controls;
    if (hotkeys & HOTKEY_QUIT)
        shell_ask_to_quit(shell);
    if (hotkeys & HOTKEY_FULL_SCREEN && shell->desktop.has_windows) {
        shell->is_full_screen = !shell->is_full_screen;
        settings_set_full_screen(&shell->settings, shell->is_full_screen);
    }
    if (hotkeys & HOTKEY_MUTE) {
        shell->is_muted = !shell->is_muted;
        settings_set_muted(&shell->settings, shell->is_muted);
        shell_notify(shell, "sound %s", screens_on_off(!shell->is_muted));
    }
    if (hotkeys & HOTKEY_COPY)
        copy_screen(shell);
    if (hotkeys & HOTKEY_PASTE && shell->desktop.paste)
        shell->desktop.paste(shell->desktop.user);
    if (shell->is_in_studio) {
        shell->config.studio->obey(shell->studio, hotkeys);
        hotkeys &= ~(unsigned)(HOTKEY_LABEL | HOTKEY_RESTART);
    }
    if (!shell->game.session)
        return;
    if (hotkeys & HOTKEY_METER) {
        shell->shows_meter = !shell->shows_meter;
        shell->cpu_graph = (CpuGraph){0};
        session_set_profiling(shell->game.session, shell->shows_meter);
    }
    if (hotkeys & HOTKEY_PAD_MOUSE && controls->cart_wants_devkit && !shell->screens.count) {
        controls->pad_mouse = (PadMouse)screens_cycle((int)controls->pad_mouse, 1, PAD_MOUSE_MODES);
        game_tell_of_pad_mouse(shell);
    }
    if (hotkeys & HOTKEY_KEYBOARD && !shell->screens.count)
        game_show_keyboard(shell, !shell->game.keyboard.is_open);
    if (hotkeys & HOTKEY_LABEL && shell->screens.has_browser)
        session_capture_label(shell->game.session);
    obey_states(shell, hotkeys);
    obey_captures(shell->game.session, hotkeys);
}
