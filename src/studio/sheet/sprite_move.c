#include "studio/sheet/sprite_move.h"

#include "studio/sheet/pen.h"

static void move_cells(Grid grid, Box from, Point to, int scale)
{
    Piece piece;
    piece_take(&piece, grid, box_scaled(from, scale));
    pen_erase(grid, box_scaled(from, scale));
    piece_put(&piece, grid, (Point){to.x * scale, to.y * scale}, grid_bounds(grid.kind), false);
}

static bool moves_band(int first_row, int rows, int band)
{
    int row = SPRITES_ACROSS - BANDS + band;
    return row >= first_row && row < first_row + rows;
}

int sprite_move(Graphics *graphics, Box from, Point to, Box area)
{
    Grid map = {graphics, GRID_TILES};
    int distance = (to.y - from.y) * SPRITES_ACROSS + to.x - from.x, count = 0;
    for (int y = area.y; distance && y < area.y + area.height; y++) {
        // Rows that hold these very sprites are no map.
        int band = grid_band(GRID_TILES, y);
        if (band >= 0 && moves_band(from.y, from.height, band))
            continue;
        for (int x = area.x; x < area.x + area.width; x++) {
            int tile = grid_get(map, x, y);
            if (tile && box_holds(from, tile % SPRITES_ACROSS, tile / SPRITES_ACROSS)) {
                grid_set(map, x, y, (uint8_t)(tile + distance));
                count++;
            }
        }
    }
    move_cells((Grid){graphics, GRID_PIXELS}, from, to, SPRITE_SIZE);
    move_cells((Grid){graphics, GRID_FLAGS}, from, to, 1);
    return count;
}
