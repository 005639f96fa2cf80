// The debugger view as a whole: its bars, its notes and the picture.
#include "studio/code/code.h"
#include "studio/debugging/parts.h"
#include "studio/widgets/buttons.h"

enum { BUTTON_WIDTH = 9, NOTE_LINES = 3, GROUND_ERROR = 24, GROUND_NOTE = 20 };

static const Box top_bar = {0, 0, FC8_WIDTH, BAR_HEIGHT};
static const Box bottom_bar = {0, BOTTOM_BAR_Y, FC8_WIDTH, BAR_HEIGHT};

// No key is one of a player's buttons, which may still be being pressed.
static const struct {
    Icon icon;
    int key;
    unsigned modifiers;
    const char *hint;
} moves[MOVES] = {
    [MOVE_CONTINUE_BACK] = {"..#..# .##.## ###### .##.## ..#..#", 'g', WITH_SHIFT,
                            "go backwards (shift+g)"},
    [MOVE_STEP_BACK] = {"#..###. #.#...# ##....# ####..# .......", 'b', 0, "step back (b)"},
    [MOVE_CONTINUE] = {"#..#.. ##.##. ###### ##.##. #..#..", 'g', 0, "go on (g)"},
    [MOVE_STEP_OVER] = {".###..# #...#.# #....## #..#### .......", ' ', 0, "step over (space)"},
    [MOVE_STEP_IN] = {"..#.. ..#.. ##### .###. ..#..", 'i', 0, "step in (i)"},
    [MOVE_STEP_OUT] = {"..#.. .###. ##### ..#.. ..#..", 'o', 0, "step out (o)"},
};

static Box button_box(int number)
{
    return (Box){number * BUTTON_WIDTH, 0, BUTTON_WIDTH, BAR_HEIGHT};
}

static void move_cart(const Debugging *debugging, Move move)
{
    Hold *hold = debugging->hold;
    if (!hold_is_still(hold))
        return;
    if (move > MOVE_CONTINUE && hold->stop.reason == STOP_ERROR)
        workspace_notify(debugging->workspace, "the cart ends here: b steps back");
    else
        hold_move(hold, move);
}

static void answer_keys(Debugging *debugging, Gui *gui)
{
    for (Move move = 0; move < MOVES; move++)
        if (gui_key(gui, moves[move].key, moves[move].modifiers))
            move_cart(debugging, move);
    if (gui_key(gui, 'p', 0) || (debugging->shows_picture && gui_key(gui, PRESS_ESCAPE, 0)))
        debugging->shows_picture = !debugging->shows_picture;
    else if (!hold_is_still(debugging->hold) && gui_key(gui, PRESS_ESCAPE, 0))
        debugger_pause(debugging->hold->debugger);
}

static Path describe_stop(const Debugging *debugging)
{
    const fc8_call *call = debugging_call(debugging, debugging->hold->call);
    return call ? panes_describe_place(debugging, call->place) : (Path){""};
}

// Its caption keeps out of the mouse's way.
static void show_picture(Debugging *debugging, Gui *gui)
{
    Box whole = {0, 0, FC8_WIDTH, FC8_HEIGHT};
    *gui->canvas = debugging->picture;
    gui->cursor = CURSOR_CROSS;
    Path caption = path_format("p: code, at %s", describe_stop(debugging).text);
    if (gui_hovers(gui, whole))
        caption = path_format("click: who drew %d,%d? p: code", gui->x, gui->y);
    int y = gui->y > FC8_HEIGHT * 3 / 4 ? 0 : BOTTOM_BAR_Y + 1;
    canvas_fill(gui->canvas, (Box){0, y, canvas_text_width(caption.text) + 1, BAR_HEIGHT - 1},
                THEME_BAR);
    canvas_text(gui->canvas, 1, y + 1, caption.text, THEME_BAR_BRIGHT);
    unsigned button = gui_press(gui, whole);
    if (button == MOUSE_LEFT)
        hold_find_pixel(debugging->hold, gui->x, gui->y);
    else if (button)
        debugging->shows_picture = false;
}

// Returns whether the author wants the editor.
static bool show_top_bar(Debugging *debugging, Gui *gui)
{
    Workspace *workspace = debugging->workspace;
    canvas_fill(gui->canvas, top_bar, THEME_BAR);
    for (Move move = 0; move < MOVES; move++)
        if (gui_icon_button(gui, button_box((int)move), moves[move].icon, false, moves[move].hint))
            move_cart(debugging, move);
    if (gui_icon_button(gui, button_box(MOVES), "####### #.....# #..#..# #.###.# #######", false,
                        "the picture so far (p)"))
        debugging->shows_picture = true;

    Box box = button_box(MOVES + 1);
    box.width = FC8_WIDTH - box.x;
    Path place = describe_stop(debugging);
    int spare = box.width - canvas_text_width(place.text);
    canvas_text_within(gui->canvas, box.x + (spare > 0 ? spare : 0), 1, box.width, place.text,
                       gui_hovers(gui, box) ? THEME_HOVER : THEME_TEXT);
    if (!gui_area(gui, box, "edit this line (ctrl+e)") && !gui_key(gui, 'e', WITH_CTRL))
        return false;
    if (workspace->stopped_line == 0) {
        workspace_notify(workspace, "that line is not in the editor");
        return false;
    }
    workspace_go_to_code(workspace, workspace->stopped_part, workspace->stopped_line);
    return true;
}

static Path note_on_stop(const DebuggerStop *stop)
{
    const char *text = stop->text.text;
    if (stop->reason == STOP_CALLED)
        return path_format("stop(%s)", text);
    if (stop->reason == STOP_DATA_BREAKPOINT)
        return path_format("this line changes it: %s", text);
    if (stop->reason == STOP_PIXEL)
        return path_format("this line draws that pixel");
    if (stop->reason == STOP_OLDEST && !*text)
        return path_format("the past begins here");
    return path_format("%s", text);
}

// Returns the y below it.
static int draw_note(Canvas *canvas, int y, const char *utf8, int ground)
{
    char text[NOTICE_SIZE];
    if (!*canvas_spell(text, sizeof text, utf8))
        return y;
    Box words = {2, y + 1, FC8_WIDTH - 3, NOTE_LINES * CANVAS_LINE_HEIGHT};
    int height = canvas_paragraph(NULL, words, text, 0);
    canvas_fill(canvas, (Box){0, y, FC8_WIDTH, height}, ground);
    canvas_paragraph(canvas, words, text, THEME_HOVER);
    return y + height;
}

static void show_pane_bar(Debugging *debugging, Gui *gui, int y)
{
    canvas_fill(gui->canvas, (Box){0, y, FC8_WIDTH, BAR_HEIGHT + 1}, THEME_DESK);
    if (gui_text_button(gui, (Box){1, y + 1, 39, BAR_HEIGHT - 1}, "variables",
                        !debugging->shows_calls, "w: who last changed it?"))
        debugging->shows_calls = false;
    if (gui_text_button(gui, (Box){42, y + 1, 23, BAR_HEIGHT - 1}, "calls", debugging->shows_calls,
                        "choose a call (tab)"))
        debugging->shows_calls = true;
    debugging->shows_calls ^= gui_key(gui, PRESS_TAB, 0);
    Path tick = path_format("tick %lu", (unsigned long)debugging->tick);
    canvas_text(gui->canvas, FC8_WIDTH - canvas_text_width(tick.text), y + 2, tick.text,
                THEME_FAINT);
}

static void draw_bottom_bar(const Debugging *debugging, const Gui *gui)
{
    const char *text = *gui->hint ? gui->hint : "g: go on  space: step  b: back";
    if (!hold_is_still(debugging->hold))
        text = "on the way... esc stops";
    canvas_fill(gui->canvas, bottom_bar, THEME_BAR);
    canvas_text_within(gui->canvas, 1, BOTTOM_BAR_Y + 2, FC8_WIDTH - 1, text,
                       text == gui->hint ? THEME_BAR_BRIGHT : THEME_BAR_TEXT);
}

bool debugging_show(Debugging *debugging, Gui *gui)
{
    const DebuggerStop *stop = &debugging->hold->stop;
    answer_keys(debugging, gui);
    if (debugging->shows_picture) {
        show_picture(debugging, gui);
        return false;
    }
    bool wants_editor = show_top_bar(debugging, gui);
    listing_show(debugging, gui);
    int y = LISTING_END_Y;
    if (debugging->is_outdated)
        y = draw_note(gui->canvas, y, "running code, not your edits", GROUND_NOTE);
    y = draw_note(gui->canvas, y, note_on_stop(stop).text,
                  stop->reason == STOP_ERROR ? GROUND_ERROR : GROUND_NOTE);
    show_pane_bar(debugging, gui, y);
    Box pane = {0, y + BAR_HEIGHT + 1, FC8_WIDTH, BOTTOM_BAR_Y - y - BAR_HEIGHT - 1};
    if (debugging->shows_calls)
        panes_show_calls(debugging, gui, pane);
    else
        panes_show_variables(debugging, gui, pane);
    draw_bottom_bar(debugging, gui);
    return wants_editor;
}
