#include "studio/music/parts.h"

#include "base/clamp.h"

enum { ACROSS = 8, LAST = ACROSS * ACROSS - 1 };
enum { CELL_WIDTH = FC8_WIDTH / ACROSS, CELL_HEIGHT = MUSIC_BODY_HEIGHT / ACROSS };

static const Box grid_box = {0, MUSIC_BODY_Y, FC8_WIDTH, MUSIC_BODY_HEIGHT};

Box grid_cell(int index)
{
    return (Box){index % ACROSS * CELL_WIDTH, MUSIC_BODY_Y + index / ACROSS * CELL_HEIGHT,
                 CELL_WIDTH - 1, CELL_HEIGHT - 1};
}

static int nearest_index(const Gui *gui)
{
    return clamp((gui->y - MUSIC_BODY_Y) / CELL_HEIGHT, 0, ACROSS - 1) * ACROSS +
           clamp(gui->x / CELL_WIDTH, 0, ACROSS - 1);
}

int grid_index_under(const Gui *gui)
{
    return gui_hovers(gui, grid_box) ? nearest_index(gui) : -1;
}

bool grid_is_opened(Gui *gui)
{
    return gui->event.clicks == 2 && !gui->modifiers && gui_press(gui, grid_box) == MOUSE_LEFT;
}

static void move_head(Pick *pick, int index, bool extends)
{
    pick->head = clamp(index, 0, LAST);
    if (!extends)
        pick->anchor = pick->head;
}

bool grid_answer_mouse(Pick *pick, Gui *gui)
{
    bool is_press = gui->event.kind == EVENT_PRESS;
    if (!gui_drag(gui, grid_box) || (!is_press && nearest_index(gui) == pick->head))
        return false;
    move_head(pick, nearest_index(gui), !is_press || gui->modifiers & WITH_SHIFT);
    return true;
}

bool grid_answer_keys(Pick *pick, Gui *gui)
{
    static const struct {
        int key, step;
    } moves[] = {{PRESS_LEFT, -1},     {PRESS_RIGHT, 1},    {PRESS_UP, -ACROSS},
                 {PRESS_DOWN, ACROSS}, {PRESS_HOME, -LAST}, {PRESS_END, LAST}};
    unsigned shift = gui->modifiers & WITH_SHIFT;
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        if (gui_key(gui, moves[i].key, shift)) {
            move_head(pick, pick->head + moves[i].step, shift);
            return true;
        }
    }
    if (!gui_key(gui, 'a', WITH_CTRL))
        return false;
    *pick = (Pick){LAST, 0};
    return true;
}
