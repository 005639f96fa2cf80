// An editor of one grid, with its view, tools and selection: most of the sprite and map editors.
#ifndef FC8_STUDIO_SHEET_EASEL_H
#define FC8_STUDIO_SHEET_EASEL_H

#include "studio/editor.h"
#include "studio/sheet/selection.h"
#include "studio/sheet/sheet.h"
#include "studio/sheet/viewport.h"

enum { TOP_BAR_MIDDLE_X = 22 }; // after the layout's buttons

typedef enum {
    TOOL_DRAW,
    TOOL_STAMP,
    TOOL_SELECT,
    TOOL_PAN,
    TOOL_FILL,
    TOOL_SHAPE,
    TOOLS
} DrawingTool;
typedef enum { SHAPE_OVAL, SHAPE_RECTANGLE, SHAPE_LINE, SHAPES } Shape;
typedef enum { LAYOUT_PANELS, LAYOUT_FULL, LAYOUT_NO_BARS } Layout;

// From the press of a mouse button in the view to its release.
typedef struct {
    unsigned button; // 0 while there is none
    DrawingTool tool;
    bool moves_selection;
    Point first, last; // cells
    Point start;       // where the camera or the selection was
    Box selection;     // as it was
} Drag;

typedef struct Easel Easel;

// What one of the two editors brings.
typedef struct {
    GridKind kind;
    Box frame; // of the view, among the panels
    bool is_snug;
    // Draws on a canvas of its own, from which the view's frame is then taken.
    void (*draw_cells)(const Easel *easel, Graphics *graphics, Canvas *canvas);
    void (*show_controls)(Easel *easel, Gui *gui); // may be NULL
} EaselClass;

struct Easel {
    const EaselClass *class;
    Sheet *sheet;

    Layout layout;
    Viewport viewport;
    Box followed; // the sprites that were chosen when the view last went to them
    bool shows_grid;
    Box flash; // the cells of an undo
    int flash_ticks;

    DrawingTool tool;
    Shape shape;
    int pen_width;
    uint8_t colour;
    Drag drag;
    Selection selection;
};

// All but the first are an EditorClass's.
Easel *easel_open(Workspace *workspace, const EaselClass *class);
void easel_close(void *editor);
void easel_show(void *editor, Gui *gui);
void easel_reveal(void *editor, const Change *change);
void easel_tick(void *editor);
bool easel_is_full_view(const void *editor);

static inline Grid easel_grid(const Easel *easel)
{
    return (Grid){&easel->sheet->draft, easel->class->kind};
}

static inline bool easel_has_selection(const Easel *easel)
{
    return !box_is_empty(easel->selection.box);
}

#endif
