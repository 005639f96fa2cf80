#include "shell/hotkeys.h"

#include "shell/game.h"
#include "shell/screens.h"

static void obey_states(Shell *shell, unsigned hotkeys)
{
    Session *session = shell->game.session;
    if (hotkeys & (HOTKEY_NEXT_SLOT | HOTKEY_PREVIOUS_SLOT)) {
        int step = hotkeys & HOTKEY_NEXT_SLOT ? 1 : -1;
        shell->slot = screens_cycle(shell->slot - 1, step, SESSION_SLOTS) + 1;
        SlotPreview preview;
        bool is_used = session_preview_slot(session, shell->slot, &preview);
        shell_notify(shell, "slot %d%s", shell->slot, is_used ? "" : " (empty)");
    }
    if (hotkeys & HOTKEY_SAVE_STATE)
        session_save_slot(session, shell->slot);
    if (hotkeys & HOTKEY_LOAD_STATE && session_load_slot(session, shell->slot))
        game_note_jump(shell);
    if (hotkeys & HOTKEY_RESTART) {
        session_reset(session);
        game_note_jump(shell);
    }
    if (hotkeys & HOTKEY_REWIND && screens_top(shell) == &error_screen)
        screens_close_all(shell);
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

void hotkeys_obey(Shell *shell, unsigned hotkeys)
{
    Controls *controls = &shell->controls;
    if (hotkeys & HOTKEY_QUIT)
        shell->has_quit = true;
    if (hotkeys & HOTKEY_FULL_SCREEN && shell->desktop.has_windows) {
        shell->is_full_screen = !shell->is_full_screen;
        settings_set_full_screen(&shell->settings, shell->is_full_screen);
    }
    if (hotkeys & HOTKEY_MUTE) {
        shell->is_muted = !shell->is_muted;
        settings_set_muted(&shell->settings, shell->is_muted);
        shell_notify(shell, "sound %s", screens_on_off(!shell->is_muted));
    }
    if (!shell->game.session)
        return;
    if (hotkeys & HOTKEY_METER) {
        shell->shows_meter = !shell->shows_meter;
        shell->meter = (Meter){0};
        session_set_profiling(shell->game.session, shell->shows_meter);
    }
    if (hotkeys & HOTKEY_PAD_MOUSE && controls->cart_wants_devkit && !shell->screen_count) {
        controls->pad_mouse = (PadMouse)screens_cycle((int)controls->pad_mouse, 1, PAD_MOUSE_MODES);
        shell_notify(shell, "%s", controls_pad_mouse_text(controls));
    }
    obey_states(shell, hotkeys);
    obey_captures(shell->game.session, hotkeys);
}
