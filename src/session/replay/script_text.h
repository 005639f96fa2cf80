// Scripts as text: see docs/replays.md.
#ifndef FC8_SESSION_REPLAY_SCRIPT_TEXT_H
#define FC8_SESSION_REPLAY_SCRIPT_TEXT_H

#include "session/replay/script.h"

// The text is cut up in place. A reason starts with "FILE:LINE: ".
bool script_parse(Script *script, Buffer *text, const char *file, fc8_message *why);

// By its name: "steady" or "reference".
bool script_parse_timing(const char *word, fc8_timing *timing);

// As a replay that ends at `end_tick`. Holds no bytes if there is no memory.
Buffer script_format(const Script *script, uint64_t end_tick);

#endif
