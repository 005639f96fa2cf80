// Scripts as text: see docs/replays.md.
#ifndef FC8_HOST_REPLAY_SCRIPT_TEXT_H
#define FC8_HOST_REPLAY_SCRIPT_TEXT_H

#include "host/replay/script.h"

// The text needs a zero after it, and is cut up in place. A reason starts with "FILE:LINE: ".
bool script_parse(Script *script, char *text, size_t size, const char *file, fc8_message *why);

// The name of a timing, as -timing takes it too.
bool script_parse_timing(const char *word, fc8_timing *timing);

// As a replay that ends at `end_tick`. Holds no bytes if there is no memory.
Blob script_format(const Script *script, uint64_t end_tick);

#endif
