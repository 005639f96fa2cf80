#include "frontends/sdl/video/placement.h"

#include "base/clamp.h"

#include <string.h>

enum { MAX_ENLARGEMENT = 16 };

int placement_enlargement(Box box, int chosen)
{
    if (box.width % FC8_WIDTH == 0 && box.height % FC8_HEIGHT == 0)
        return 0;
    int longer = box.width > box.height ? box.width : box.height;
    return clamp(chosen > 0 ? chosen : longer / FC8_WIDTH + 1, 1, MAX_ENLARGEMENT);
}

bool placement_equals(const Placement *one, const Placement *other)
{
    return !memcmp(&one->box, &other->box, sizeof one->box) &&
           one->enlargement == other->enlargement && one->look == other->look &&
           one->is_sideways == other->is_sideways;
}

int placement_lines(const Placement *placement, Axis axis)
{
    return axis == ROWS ? placement->box.height : placement->box.width;
}

int placement_shade(const Placement *placement, Axis axis, int line)
{
    return look_shade(placement->look, (axis == ROWS) != placement->is_sideways, line,
                      placement_lines(placement, axis));
}
