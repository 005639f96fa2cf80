#include "studio/desk/desk.h"

#include "studio/widgets/buttons.h"

enum { BUTTON_WIDTH = 8, MAP_ADDRESS = 0x2000, MUSIC_ADDRESS = 0x3100, SFX_ADDRESS = 0x3200 };

static const Box top_bar = {0, 0, FC8_WIDTH, BAR_HEIGHT};
static const Box bottom_bar = {0, BOTTOM_BAR_Y, FC8_WIDTH, BAR_HEIGHT};

static const Icon icons[EDITORS] = {
    [EDITOR_CODE] = ".##.##. .#...#. ##...## .#...#. .##.##.",
    [EDITOR_SPRITES] = ".###. ##### #.#.# ##### #.#.#",
    [EDITOR_MAP] = "##.## ##.## ..... ##.## ##.##",
    [EDITOR_SFX] = "..#... ###.#. ###..# ###.#. ..#...",
    [EDITOR_MUSIC] = ".#### .#..# .#..# ##.## ##.##",
};

bool desk_open_editor(Desk *desk, EditorId id, const EditorClass *class)
{
    desk->classes[id] = class;
    desk->editors[id] = class->open(desk->workspace);
    return desk->editors[id] != NULL;
}

void desk_close_editors(Desk *desk)
{
    for (int id = 0; id < EDITORS; id++) {
        if (desk->editors[id])
            desk->classes[id]->close(desk->editors[id]);
        desk->editors[id] = NULL;
    }
}

void desk_tick(Desk *desk)
{
    EditorId id = desk->workspace->editor;
    if (desk->classes[id]->tick)
        desk->classes[id]->tick(desk->editors[id]);
}

static void go_to(Desk *desk, int id)
{
    if (desk->editors[id])
        desk->workspace->editor = (EditorId)id;
}

// A step from the prompt, such as an import, may be none of its editor's business.
static int editor_of(const Change *change)
{
    if (change->part != PART_ROM)
        return EDITOR_CODE;
    if (change->at >= MUSIC_ADDRESS) {
        if (change->editor == EDITOR_SFX || change->editor == EDITOR_MUSIC)
            return change->editor;
        return change->at >= SFX_ADDRESS ? EDITOR_SFX : EDITOR_MUSIC;
    }
    if (change->editor == EDITOR_SPRITES || change->editor == EDITOR_MAP)
        return change->editor;
    return change->at >= MAP_ADDRESS ? EDITOR_MAP : EDITOR_SPRITES;
}

static void step_history(Desk *desk, bool is_undo)
{
    Workspace *workspace = desk->workspace;
    Change change;
    if (!(is_undo ? document_undo : document_redo)(workspace->document, &change)) {
        workspace_notify(workspace, "nothing to %s", is_undo ? "undo" : "redo");
    } else if (change.part == PART_LABEL) {
        workspace_notify(workspace, "%s the label", is_undo ? "took back" : "brought back");
    } else {
        int id = editor_of(&change);
        go_to(desk, id);
        if (desk->editors[id])
            desk->classes[id]->reveal(desk->editors[id], &change);
    }
}

static void answer_keys(Desk *desk, Gui *gui)
{
    int id = (int)desk->workspace->editor;
    if (gui_key(gui, PRESS_LEFT, WITH_ALT))
        go_to(desk, (id + EDITORS - 1) % EDITORS);
    else if (gui_key(gui, PRESS_RIGHT, WITH_ALT))
        go_to(desk, (id + 1) % EDITORS);
    else if (gui_key(gui, 'z', WITH_CTRL))
        step_history(desk, true);
    else if (gui_key(gui, 'y', WITH_CTRL) || gui_key(gui, 'z', WITH_CTRL | WITH_SHIFT))
        step_history(desk, false);
}

static void show_buttons(Desk *desk, Gui *gui)
{
    int on_show = (int)desk->workspace->editor;
    for (int id = 0; id < EDITORS; id++) {
        Box box = {FC8_WIDTH - (EDITORS - id) * BUTTON_WIDTH, 0, BUTTON_WIDTH, BAR_HEIGHT};
        const char *name = desk->editors[id] ? desk->classes[id]->name : NULL;
        if (gui_icon_button(gui, box, icons[id], id == on_show, name))
            go_to(desk, id);
    }
}

static void draw_hint(const Gui *gui)
{
    canvas_fill(gui->canvas, bottom_bar, THEME_BAR);
    canvas_text_within(gui->canvas, 1, BOTTOM_BAR_Y + 2, FC8_WIDTH - 1, gui->hint,
                       THEME_BAR_BRIGHT);
}

void desk_show(Desk *desk, Gui *gui)
{
    Workspace *workspace = desk->workspace;
    const EditorClass *class = desk->classes[workspace->editor];
    void *editor = desk->editors[workspace->editor];
    workspace->document->editor = (int)workspace->editor;

    canvas_clear(gui->canvas, THEME_DESK);
    canvas_fill(gui->canvas, top_bar, THEME_BAR);
    canvas_fill(gui->canvas, bottom_bar, THEME_BAR);
    class->show(editor, gui);
    if (!class->is_full_view || !class->is_full_view(editor)) {
        show_buttons(desk, gui);
        if (gui->hint[0])
            draw_hint(gui);
    }
    // A stroke is not cut in two.
    if (gui->buttons)
        return;
    document_end_step(workspace->document);
    answer_keys(desk, gui);
}
