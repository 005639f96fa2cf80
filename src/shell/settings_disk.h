// fc8/settings.txt in the home, which other windows and the player's editor may change at any time.
#ifndef FC8_SHELL_SETTINGS_DISK_H
#define FC8_SHELL_SETTINGS_DISK_H

#include "host/options.h"
#include "shell/settings.h"

// Opens the settings in any case. False, with the reason, if the file or a line of it is ignored.
bool settings_load(Settings *settings, const Options *options, fc8_message *why);

// Makes the unsaved changes in the file as it is now. After a failure they stay unsaved.
bool settings_save(Settings *settings, const Options *options, fc8_message *why);

#endif
