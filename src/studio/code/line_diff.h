// Finds a line again in an edited text. Lines are counted from 0, and indentation does not matter.
#ifndef FC8_STUDIO_CODE_LINE_DIFF_H
#define FC8_STUDIO_CODE_LINE_DIFF_H

#include "base/buffer.h"

typedef struct {
    int line;     // or -1 if it is gone, or if there is no memory
    bool is_same; // otherwise this one has taken its place
} FollowedLine;

FollowedLine line_diff_follow(const Buffer *before, const Buffer *after, int line);

#endif
