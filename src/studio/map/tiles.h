// The map's picture at each zoom.
#ifndef FC8_STUDIO_MAP_TILES_H
#define FC8_STUDIO_MAP_TILES_H

#include "studio/sheet/easel.h"

void tiles_draw(const Easel *easel, Graphics *graphics, Canvas *canvas);

#endif
