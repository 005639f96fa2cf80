// The menu of a cart's earlier saves, a page at a time.
#ifndef FC8_SHELL_SAVE_MENU_H
#define FC8_SHELL_SAVE_MENU_H

#include "host/session.h"
#include "shell/menu.h"

// Starts as all zeroes.
typedef struct {
    EarlierSaves list;
    int page;
} SaveMenu;

typedef enum { SAVE_MENU_STAYS, SAVE_MENU_CLOSES, SAVE_MENU_RESTARTED } SaveMenuOutcome;

// Reads the list anew.
void save_menu_open(SaveMenu *saves, Session *session);
void save_menu_close(SaveMenu *saves);

void save_menu_fill(SaveMenu *saves, Menu *menu);
const char *save_menu_hint(const Menu *menu);

// For the row under the cursor.
SaveMenuOutcome save_menu_choose(SaveMenu *saves, Menu *menu, Session *session);

#endif
