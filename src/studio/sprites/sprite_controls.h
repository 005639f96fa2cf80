// What stands beside the sprite editor's view: colours, the pen's width, the zoom and the flags.
#ifndef FC8_STUDIO_SPRITES_SPRITE_CONTROLS_H
#define FC8_STUDIO_SPRITES_SPRITE_CONTROLS_H

#include "studio/sheet/easel.h"

// In a full view only their keys are left.
void sprite_controls_show(Easel *easel, Gui *gui);

#endif
