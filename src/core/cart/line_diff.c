// Myers's algorithm in linear space: search from both ends until the paths meet, and split there.
#include "core/cart/line_diff.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    DiffLine *old, *fresh;
    int old_count, fresh_count;
} Pair;

// For each diagonal, which is old lines passed less fresh ones, the most old lines passed so far.
typedef struct {
    int *forward, *backward;
} Reach;

enum { UNREACHED = -1 };

static bool is_same(const DiffLine *a, const DiffLine *b)
{
    return a->text.size == b->text.size && memcmp(a->text.text, b->text.text, a->text.size) == 0;
}

static bool is_same_at(const Pair *pair, int x, int y, bool is_backward)
{
    return is_backward ? is_same(&pair->old[pair->old_count - 1 - x],
                                 &pair->fresh[pair->fresh_count - 1 - y])
                       : is_same(&pair->old[x], &pair->fresh[y]);
}

// One more edit, and then the common lines that follow it.
static int advance(const Pair *pair, const int *reach, int diagonal, bool is_backward)
{
    int by_adding = reach[diagonal + 1];
    int by_removing = reach[diagonal - 1];
    int x =
        by_adding != UNREACHED && by_adding - diagonal <= pair->fresh_count ? by_adding : UNREACHED;
    if (by_removing != UNREACHED && by_removing < pair->old_count && by_removing >= x)
        x = by_removing + 1;
    while (x != UNREACHED && x < pair->old_count && x - diagonal < pair->fresh_count &&
           is_same_at(pair, x, x - diagonal, is_backward))
        x++;
    return x;
}

// The first lines differ, and so do the last. Returns the part before a point on a shortest path.
static Pair first_half(Pair pair, Reach reach)
{
    for (int diagonal = -pair.fresh_count - 1; diagonal <= pair.old_count + 1; diagonal++)
        reach.forward[diagonal] = reach.backward[diagonal] = UNREACHED;
    reach.forward[0] = reach.backward[0] = 0;
    int excess = pair.old_count - pair.fresh_count;
    for (int turn = 2;; turn++) {
        int edits = turn / 2;
        bool is_backward = turn % 2;
        int *own = is_backward ? reach.backward : reach.forward;
        const int *other = is_backward ? reach.forward : reach.backward;
        for (int diagonal = -edits; diagonal <= edits && diagonal <= pair.old_count;
             diagonal += 2) {
            int x = diagonal < -pair.fresh_count ? UNREACHED
                                                 : advance(&pair, own, diagonal, is_backward);
            if (x == UNREACHED)
                continue;
            own[diagonal] = x;
            if (other[excess - diagonal] == UNREACHED ||
                x + other[excess - diagonal] < pair.old_count)
                continue;
            pair.fresh_count = is_backward ? pair.fresh_count - (x - diagonal) : x - diagonal;
            pair.old_count = is_backward ? pair.old_count - x : x;
            return pair;
        }
    }
}

static bool mark_if_same(DiffLine *a, DiffLine *b)
{
    return a->is_common = b->is_common = is_same(a, b);
}

// Each half has half the edits, which bounds the depth.
static void mark_common(Pair pair, Reach reach)
{
    while (pair.old_count && pair.fresh_count && mark_if_same(pair.old, pair.fresh))
        pair = (Pair){pair.old + 1, pair.fresh + 1, pair.old_count - 1, pair.fresh_count - 1};
    while (pair.old_count && pair.fresh_count &&
           mark_if_same(&pair.old[pair.old_count - 1], &pair.fresh[pair.fresh_count - 1]))
        pair.old_count--, pair.fresh_count--;
    if (!pair.old_count || !pair.fresh_count)
        return;
    Pair half = first_half(pair, reach);
    mark_common(half, reach);
    mark_common((Pair){pair.old + half.old_count, pair.fresh + half.fresh_count,
                       pair.old_count - half.old_count, pair.fresh_count - half.fresh_count},
                reach);
}

bool line_diff(DiffLine *old, int old_count, DiffLine *fresh, int fresh_count)
{
    size_t diagonals = (size_t)old_count + (size_t)fresh_count + 3;
    int *room = malloc(2 * diagonals * sizeof *room);
    if (!room)
        return false;
    int *zero = room + fresh_count + 1;
    mark_common((Pair){old, fresh, old_count, fresh_count}, (Reach){zero, zero + diagonals});
    free(room);
    return true;
}
