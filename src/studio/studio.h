// The studio: the prompt and the five editors on one cart. See docs/studio.md.
#ifndef FC8_STUDIO_STUDIO_H
#define FC8_STUDIO_STUDIO_H

#include "player/studio_link.h"

extern const StudioLink studio_link;

// For a front end that shows or guards the work itself.
typedef struct {
    const char *path; // of the open cart, or ""
    bool has_unsaved;
} StudioSummary;

StudioSummary studio_summary(const Studio *studio);

#endif
