// What a typed name means to a data breakpoint. Unlike a row of the view, it may be nil by now.
#ifndef FC8_STUDIO_DEBUGGING_NAMED_DATA_H
#define FC8_STUDIO_DEBUGGING_NAMED_DATA_H

#include "studio/debugging/hold.h"

// `name` is a global, "a[1].x" or an address, in UTF-8. The hold must be still.
bool named_data_find(Hold *hold, const char *name, fc8_data *data, fc8_message *why);

#endif
