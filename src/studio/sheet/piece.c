#include "studio/sheet/piece.h"

#include <string.h>

void piece_take(Piece *piece, Grid grid, Box box)
{
    piece->width = box.width;
    piece->height = box.height;
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            piece->cells[y * box.width + x] = grid_get(grid, box.x + x, box.y + y);
}

void piece_put(const Piece *piece, Grid grid, Point corner, Box clip, bool skips_zero)
{
    Box box = box_overlap((Box){corner.x, corner.y, piece->width, piece->height}, clip);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            uint8_t value = piece_get(piece, x - corner.x, y - corner.y);
            if (value || !skips_zero)
                grid_set(grid, x, y, value);
        }
    }
}

bool piece_equals(const Piece *a, const Piece *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, (size_t)a->width * (size_t)a->height) == 0;
}

uint8_t piece_get(const Piece *piece, int x, int y)
{
    int row = floor_remainder(y, piece->height);
    return piece->cells[row * piece->width + floor_remainder(x, piece->width)];
}

// Where a cell comes from: the sum of a start, and of a step for each column and for each row.
typedef struct {
    Point start, across, down;
    int repeats; // of each cell, both ways
} Sampling;

static void resample(Piece *piece, int width, int height, Sampling from)
{
    Piece old = *piece;
    piece->width = width;
    piece->height = height;
    for (int index = 0; index < width * height; index++) {
        int x = index % width / from.repeats, y = index / width / from.repeats;
        piece->cells[index] = piece_get(&old, from.start.x + x * from.across.x + y * from.down.x,
                                        from.start.y + x * from.across.y + y * from.down.y);
    }
}

void piece_transform(Piece *piece, Transform transform)
{
    static const Sampling samplings[] = {
        [FLIP_ACROSS] = {{-1, 0}, {-1, 0}, {0, 1}, 1},
        [FLIP_DOWN] = {{0, -1}, {1, 0}, {0, -1}, 1},
        [TURN_CLOCKWISE] = {{0, -1}, {0, -1}, {1, 0}, 1},
    };
    bool turns = transform == TURN_CLOCKWISE;
    resample(piece, turns ? piece->height : piece->width, turns ? piece->width : piece->height,
             samplings[transform]);
}

void piece_shift(Piece *piece, Point by)
{
    resample(piece, piece->width, piece->height, (Sampling){{-by.x, -by.y}, {1, 0}, {0, 1}, 1});
}

void piece_enlarge(Piece *piece)
{
    resample(piece, lesser(2 * piece->width, PIECE_SIDE), lesser(2 * piece->height, PIECE_SIDE),
             (Sampling){{0, 0}, {1, 0}, {0, 1}, 2});
}
