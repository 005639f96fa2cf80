// fc8/settings.txt in the home, which other windows and the player's editor may change at any time.
#ifndef FC8_PLAYER_SETTINGS_DISK_H
#define FC8_PLAYER_SETTINGS_DISK_H

#include "player/settings/settings.h"
#include "storage/home.h"

// Opens the settings in any case. False, with the reason, if the file or a line of it is ignored.
bool settings_load(Settings *settings, const Home *home, const SettingsBase *base,
                   fc8_message *why);

// Makes the unsaved changes in the file as it is now. After a failure they stay unsaved.
bool settings_save(Settings *settings, const Home *home, fc8_message *why);

#endif
