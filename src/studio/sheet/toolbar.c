#include "studio/sheet/toolbar.h"

#include "studio/sheet/framing.h"
#include "studio/sheet/tools.h"
#include "studio/widgets/buttons.h"

enum { BUTTON_WIDTH = 10 };

typedef struct {
    int key;
    Icon icon;
    const char *hint;
} ToolButton;

// The shape tool has a button for each shape.
static const ToolButton buttons[TOOL_SHAPE + SHAPES] = {
    [TOOL_DRAW] = {'d', ".....#. ....### ...#.#. ..###.. .###... #.#.... ##.....",
                   "draw (d)  ctrl: replace"},
    [TOOL_STAMP] = {'t', "..###.. ..###.. ...#... .#####. ####### ....... #######",
                    "stamp (t)  ctrl: see through 0"},
    [TOOL_SELECT] = {'s', "##.#.## #.....# ....... #.....# ....... #.....# ##.#.##",
                     "select (s, or hold shift)"},
    [TOOL_PAN] = {'p', "...#... ..###.. .#.#.#. ####### .#.#.#. ..###.. ...#...",
                  "pan (p, or hold space)"},
    [TOOL_FILL] = {'b', "..#.... .#.#... #...#.. ######. .###..# ..#..## .....##", "fill (b)"},
    [TOOL_SHAPE + SHAPE_OVAL] = {'o', "..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..",
                                 "oval (o) ctrl:fill shift:snap"},
    [TOOL_SHAPE + SHAPE_RECTANGLE] = {'o',
                                      "####### #.....# #.....# #.....# #.....# #.....# #######",
                                      "box (o) ctrl:fill shift:snap"},
    [TOOL_SHAPE + SHAPE_LINE] = {'o', "......# .....#. ....#.. ...#... ..#.... .#..... #......",
                                 "line (o)  shift: snap"},
};

// A selection would leave the stamp nowhere to go, so it becomes the stamp.
static void choose_tool(Easel *easel, DrawingTool tool)
{
    if (tool == TOOL_SHAPE && easel->tool == TOOL_SHAPE)
        easel->shape = (easel->shape + 1) % SHAPES;
    if (tool == TOOL_STAMP && easel_has_selection(easel)) {
        Sheet *sheet = easel->sheet;
        selection_take(&easel->selection, easel_grid(easel), &sheet->copies[easel->class->kind]);
        selection_set(&easel->selection, (Box){0});
    }
    easel->tool = tool;
}

void toolbar_show(Easel *easel, Gui *gui, Point corner)
{
    for (DrawingTool tool = 0; tool < TOOLS; tool++) {
        const ToolButton *button = &buttons[tool == TOOL_SHAPE ? tool + easel->shape : tool];
        Box box = {corner.x + (int)tool * BUTTON_WIDTH, corner.y, BUTTON_WIDTH, BAR_HEIGHT};
        if (gui_icon_button(gui, box, button->icon, tool == tools_current(easel, gui),
                            button->hint))
            choose_tool(easel, tool);
    }
}

void toolbar_take_keys(Easel *easel, Gui *gui)
{
    for (DrawingTool tool = 0; tool < TOOLS; tool++)
        if (gui_key(gui, buttons[tool].key, 0))
            choose_tool(easel, tool);
}

void toolbar_show_layouts(Easel *easel, Gui *gui)
{
    if (gui_icon_button(gui, (Box){1, 0, BUTTON_WIDTH - 1, BAR_HEIGHT},
                        "####.## #..#... #..#.## ####... ....... #######",
                        easel->layout == LAYOUT_PANELS, "with tools (tab)"))
        framing_set_layout(easel, LAYOUT_PANELS);
    if (gui_icon_button(gui, (Box){BUTTON_WIDTH, 0, BUTTON_WIDTH - 1, BAR_HEIGHT},
                        "####### #.....# #.....# #.....# #.....# #######",
                        easel->layout == LAYOUT_FULL, "full view (tab)"))
        framing_set_layout(easel, LAYOUT_FULL);
}
