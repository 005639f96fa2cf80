#ifndef FC8_PLATFORM_FILE_MANAGER_H
#define FC8_PLATFORM_FILE_MANAGER_H

// Asks the desktop to show the folder with that whole path, and does not wait to see if it can.
void file_manager_show(const char *folder);

#endif
