// In place of studio/, which every exported game would have to carry.
#include "frontends/web/app.h"

const StudioLink *app_studio(void)
{
    return NULL;
}
