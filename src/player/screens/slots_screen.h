// Saving and loading states.
#ifndef FC8_PLAYER_SCREENS_SLOTS_SCREEN_H
#define FC8_PLAYER_SCREENS_SLOTS_SCREEN_H

#include "player/screens/stack.h"
#include "session/session.h"

typedef struct {
    Screen screen;
    Session *session;
    bool is_loading;
    int slot; // the numbered one last chosen, which the hotkeys use too
    KeptSlot slots[MOST_KEPT_SLOTS];
    int slot_count;
    int previewed_slot; // or -1
    bool has_preview;
    SlotPreview preview;
} SlotsScreen;

void slots_screen_open(SlotsScreen *slots, ScreenStack *stack, Session *session, bool is_loading);

#endif
