#include "studio/map/tiles.h"

#include "studio/sheet/view.h"

#include <stdio.h>

enum { SCREEN_TILES = 16, BLANK_MARK = 1, LEAST_SCALE_FOR_GRID = 4 };

// A sprite at the view's scale.
typedef struct {
    bool is_made;
    uint8_t pixels[SPRITE_SIZE][SPRITE_SIZE];
} Miniature;

// Black counts for little, or thin things would vanish from a small map.
static uint8_t commonest_colour(Grid pixels, Box box)
{
    int votes[16] = {0};
    uint8_t best = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            uint8_t colour = grid_get(pixels, x, y);
            votes[colour] += colour ? 4 : 1;
            best = votes[colour] > votes[best] ? colour : best;
        }
    }
    return best;
}

// As in PICO-8, a tile that is all black gets a dot, to tell it from none.
static void make_miniature(Miniature *miniature, Graphics *graphics, int tile, int scale)
{
    int side = SPRITE_SIZE / scale;
    bool is_black = true;
    for (int y = 0; y < scale; y++) {
        for (int x = 0; x < scale; x++) {
            Box box = {tile % SPRITES_ACROSS * SPRITE_SIZE + x * side,
                       tile / SPRITES_ACROSS * SPRITE_SIZE + y * side, side, side};
            miniature->pixels[y][x] = commonest_colour((Grid){graphics, GRID_PIXELS}, box);
            is_black &= miniature->pixels[y][x] == 0;
        }
    }
    if (is_black)
        miniature->pixels[(scale - 1) / 2][(scale - 1) / 2] = BLANK_MARK;
    miniature->is_made = true;
}

static void draw_tile(Canvas *canvas, Box box, const Miniature *miniature)
{
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            canvas_dot(canvas, box.x + x, box.y + y, miniature->pixels[y][x]);
}

// Neighbours differ in colour, for there is no room between them.
static void draw_value(Canvas *canvas, Box box, int tile, bool is_odd)
{
    char text[4];
    snprintf(text, sizeof text, "%02x", tile);
    canvas_dim(canvas, box);
    canvas_text(canvas, box.x, box.y + 1, text, is_odd ? THEME_ON : THEME_HOVER);
}

void tiles_draw(const Easel *easel, Graphics *graphics, Canvas *canvas)
{
    const Viewport *viewport = &easel->viewport;
    Miniature miniatures[SPRITE_COUNT] = {0};
    Box visible = viewport_visible(viewport);
    canvas_clear(canvas, THEME_WELL);
    view_draw_lines(viewport, canvas, SCREEN_TILES, THEME_BAR);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        for (int x = visible.x; x < visible.x + visible.width; x++) {
            uint8_t tile = grid_get((Grid){graphics, GRID_TILES}, x, y);
            if (tile == 0)
                continue;
            if (!miniatures[tile].is_made)
                make_miniature(&miniatures[tile], graphics, tile, viewport->scale);
            Box box = viewport_place(viewport, (Box){x, y, 1, 1});
            draw_tile(canvas, box, &miniatures[tile]);
            if (easel->sheet->shows_hex && viewport->scale == SPRITE_SIZE)
                draw_value(canvas, box, tile, (x + y) % 2);
        }
    }
    // An empty map would not show that it is being panned.
    bool shows_grid = easel->shows_grid || (easel->drag.button && easel->drag.tool == TOOL_PAN);
    if (shows_grid && viewport->scale >= LEAST_SCALE_FOR_GRID)
        view_draw_lines(viewport, canvas, 1, COLOUR_PANEL);
    if (shows_grid)
        view_draw_lines(viewport, canvas, SCREEN_TILES, THEME_BAR_TEXT);
}
