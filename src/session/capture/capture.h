// Screenshots, GIFs and WAVs, by hotkey, by extcmd() and of the whole run.
#ifndef FC8_SESSION_CAPTURE_CAPTURE_H
#define FC8_SESSION_CAPTURE_CAPTURE_H

#include "fc8/fc8.h"
#include "session/config.h"

typedef struct Capture Capture;

// With `rolling`, the last seconds are remembered from the start, and not only after a mark.
// Returns NULL if there is no memory.
Capture *capture_open(const SessionConfig *config, const char *cart_path, bool rolling);

// Waits for what is being saved, and writes the GIF of the run. False, with the reason, if that
// failed. Notices that were not taken go to the terminal.
bool capture_close(Capture *capture, fc8_message *why);

// After every tick, with what fc8_tick() returned.
void capture_tick(Capture *capture, const fc8_console *console, unsigned events);

// Carries out "screen", "video", "rec", "rec_frames", "audio_rec", "audio_end" and "set_filename".
void capture_command(Capture *capture, const fc8_command *command);

// The hotkeys.
void capture_screenshot(Capture *capture, const fc8_console *console);
void capture_mark_gif(Capture *capture);
void capture_save_gif(Capture *capture);
void capture_toggle_wav(Capture *capture);

// Takes the oldest sentence for the player, such as "saved jelpi_0.gif".
bool capture_take_notice(Capture *capture, fc8_message *notice);

#endif
