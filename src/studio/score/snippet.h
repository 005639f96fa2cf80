// Sound effects and patterns on their way between carts: see docs/studio.md for the text.
#ifndef FC8_STUDIO_SCORE_SNIPPET_H
#define FC8_STUDIO_SCORE_SNIPPET_H

#include "studio/score/score.h"

typedef struct {
    int slot; // where it was, which is how patterns and notes name it
    Sfx sfx;
} SnippetSfx;

typedef struct {
    int sfx_count, pattern_count;
    SnippetSfx sfx[SFX_COUNT];
    Pattern patterns[PATTERN_COUNT];
} Snippet;

// Each takes along the sfx and the instruments that it needs.
void snippet_of_sfx(Snippet *snippet, const Score *score, Range range);
void snippet_of_patterns(Snippet *snippet, const Score *score, Range range);

// The snippet's patterns, or if it has none its sfx, replace those from `at` on. What they need is
// found in the cart or put in free slots. Returns how many were replaced, or 0 and the reason.
int snippet_paste(const Snippet *snippet, Document *document, int at, fc8_message *why);

#endif
