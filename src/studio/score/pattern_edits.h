// Edits to the music's patterns.
#ifndef FC8_STUDIO_SCORE_PATTERN_EDITS_H
#define FC8_STUDIO_SCORE_PATTERN_EDITS_H

#include "studio/score/score.h"

void pattern_toggle_channel(Document *document, int pattern, int channel);
void pattern_toggle_flag(Document *document, int pattern, PatternFlag flag);
// Turns the channel on too.
void pattern_set_channel(Document *document, int pattern, int channel, int sfx);

void patterns_clear(Document *document, Range range);

// The later patterns move. Inserting is false, with nothing changed, if the last one is in use.
bool patterns_insert(Document *document, int pattern);
void patterns_delete(Document *document, Range range);

#endif
