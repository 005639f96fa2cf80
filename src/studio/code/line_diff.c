// A patience diff, of only the part that holds the line.
#include "studio/code/line_diff.h"

#include "base/span.h"

#include <string.h>

// The lines of one text that are yet to be matched.
typedef struct {
    Buffer lines;
    int first, end;
} Side;

static Side split(const Buffer *text)
{
    Side side = {0};
    for (size_t at = 0; at <= text->size; side.end++) {
        const char *start = (const char *)text->bytes + at;
        const char *end = memchr(start, '\n', text->size - at);
        size_t size = end ? (size_t)(end - start) : text->size - at;
        Span line = span_trim((Span){start, size});
        if (!buffer_append(&side.lines, &line, sizeof line))
            break;
        at += size + 1;
    }
    return side;
}

static bool are_same(const Side *a, int a_line, const Side *b, int b_line)
{
    Span one = ((const Span *)a->lines.bytes)[a_line];
    Span other = ((const Span *)b->lines.bytes)[b_line];
    return one.size == other.size && memcmp(one.text, other.text, one.size) == 0;
}

// Where `in` has that line of `from`, or -1 unless that is just once.
static int find_only(const Side *in, const Side *from, int line)
{
    int found = -1;
    for (int other = in->first; other < in->end; other++) {
        if (!are_same(from, line, in, other))
            continue;
        if (found >= 0)
            return -1;
        found = other;
    }
    return found;
}

// The nearest line that each side has once. Returns its place in `after`, or -1.
static int find_anchor(const Side *before, const Side *after, int line, int *anchor)
{
    for (int tries = 0; tries < 2 * (before->end - before->first); tries++) {
        *anchor = tries % 2 ? line - (tries + 1) / 2 : line + tries / 2;
        if (*anchor < before->first || *anchor >= before->end)
            continue;
        int match = find_only(after, before, *anchor);
        if (match >= 0 && find_only(before, before, *anchor) >= 0)
            return match;
    }
    return -1;
}

static FollowedLine follow(Side *before, Side *after, int line)
{
    for (;;) {
        for (; after->first < after->end && are_same(before, before->first, after, after->first);
             before->first++, after->first++)
            if (before->first == line)
                return (FollowedLine){after->first, true};
        for (;
             after->first < after->end && are_same(before, before->end - 1, after, after->end - 1);
             before->end--, after->end--)
            if (before->end - 1 == line)
                return (FollowedLine){after->end - 1, true};
        int anchor = 0, match = find_anchor(before, after, line, &anchor);
        if (match < 0)
            break;
        if (anchor == line)
            return (FollowedLine){match, true};
        if (anchor < line) {
            before->first = anchor + 1;
            after->first = match + 1;
        } else {
            before->end = anchor;
            after->end = match;
        }
    }
    int twin = after->first + line - before->first;
    if (twin >= after->end)
        return (FollowedLine){-1, false};
    return (FollowedLine){twin, are_same(before, line, after, twin)};
}

FollowedLine line_diff_follow(const Buffer *before, const Buffer *after, int line)
{
    Side earlier = split(before), later = split(after);
    FollowedLine found = {-1, false};
    if (line >= 0 && line < earlier.end && !later.lines.has_lost_bytes)
        found = follow(&earlier, &later, line);
    buffer_free(&earlier.lines);
    buffer_free(&later.lines);
    return found;
}
