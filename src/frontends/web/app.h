// The shell in a web page. Each player has an instance of the module, and so an App, to itself.
#ifndef FC8_FRONTENDS_WEB_APP_H
#define FC8_FRONTENDS_WEB_APP_H

#include "player/shell.h"

// In the module's own file system. The page keeps the first, and downloads what is in the second.
#define WEB_HOME "/home"
#define WEB_CAPTURES "/captures"

// NULL but in the site.
const StudioLink *app_studio(void);

// Only between web_open() and web_close().
Shell *app_shell(void);

#endif
