// Choosing and arranging patterns, in the strip at the top and in the grid of all 64.
#include "studio/music/parts.h"

#include "base/clamp.h"
#include "studio/audition/audition.h"
#include "studio/score/pattern_edits.h"
#include "studio/score/score_clipboard.h"
#include "studio/tracker/look.h"
#include "studio/tracker/piano.h"
#include "studio/widgets/buttons.h"

#include <stdio.h>

enum { STRIP_X = 6, STRIP_Y = 10, STRIP_HEIGHT = 10, STRIP_CELLS = 6, STRIP_STEP = 15 };
enum { FLAGS_X = 103, FLAG_WIDTH = 8, FLAGS = 3 };

static void show_pick(MusicEditor *editor, Pick pick)
{
    editor->patterns = pick;
    editor->workspace->pattern = pick.head;
    editor->first_in_strip = clamp(editor->first_in_strip, pick.head - STRIP_CELLS + 1, pick.head);
}

void music_go_to_pattern(MusicEditor *editor, int pattern)
{
    if (pattern != editor->patterns.head)
        editor->tracker.has_selection = false;
    // With one to spare on each side, so that clicks alone walk along the strip.
    int first = clamp(editor->first_in_strip, pattern - STRIP_CELLS + 2, pattern - 1);
    editor->first_in_strip = clamp(first, 0, PATTERN_COUNT - STRIP_CELLS);
    show_pick(editor, (Pick){pattern, pattern});
}

// Music that is being followed jumps to a single pattern, and plays on unfollowed past a selection.
static void pick_patterns(MusicEditor *editor, Pick pick)
{
    Audition *audition = editor->workspace->audition;
    if (pick.anchor != pick.head) {
        editor->follows = false;
        show_pick(editor, pick);
        return;
    }
    bool has_moved = pick.head != editor->patterns.head;
    music_go_to_pattern(editor, pick.head);
    if (has_moved && audition_pattern(audition) != NO_PATTERN) {
        editor->follows = !pattern_is_silent(edited_pattern(editor));
        if (editor->follows)
            audition_play_music(audition, pick.head, 0);
    }
}

static void step_pattern(MusicEditor *editor, int step)
{
    int pattern = clamp(editor->patterns.head + step, 0, PATTERN_COUNT - 1);
    if (step)
        pick_patterns(editor, (Pick){pattern, pattern});
}

static void draw_flags(Canvas *canvas, Box box, const Pattern *pattern)
{
    int right = box.x + box.width;
    if (pattern_flag(pattern, PATTERN_LOOP_START))
        gui_draw_icon(canvas, box.x, box.y + 1, "#. ## ## ## #.", INK_LOOP);
    if (pattern_flag(pattern, PATTERN_LOOP_BACK))
        gui_draw_icon(canvas, right - 2, box.y + 1, ".# ## ## ## .#", INK_LOOP);
    if (pattern_flag(pattern, PATTERN_STOP))
        canvas_fill(canvas, (Box){right - 2, box.y + 2, 2, 3}, THEME_ERROR);
}

// Under its number is a dot for each channel, in the colour of that channel's sfx.
static void draw_pattern(const MusicEditor *editor, Canvas *canvas, Box box, int index)
{
    const Pattern *pattern = &score_of(editor->workspace->document)->patterns[index];
    bool is_picked = range_holds(pick_range(editor->patterns), index);
    bool has_keys = editor->view == VIEW_PATTERNS ||
                    (editor->view == VIEW_CHANNELS && editor->channel == NO_CHANNEL);
    int ground = THEME_WELL, ink = pattern_is_silent(pattern) ? INK_EMPTY : THEME_TEXT;
    if (is_picked) {
        ground = has_keys ? THEME_HOVER : THEME_BAR_TEXT;
        ink = has_keys ? THEME_WELL : THEME_HOVER;
    }
    canvas_fill(canvas, box, THEME_WELL);
    canvas_fill(canvas, (Box){box.x, box.y, box.width, 7}, ground);
    char number[4];
    snprintf(number, sizeof number, "%02d", index % PATTERN_COUNT);
    canvas_text(canvas, box.x + (box.width - 7) / 2, box.y + 1, number, ink);
    draw_flags(canvas, box, pattern);
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sfx = channel_sfx(pattern, channel);
        canvas_fill(canvas, (Box){box.x + (box.width - 11) / 2 + channel * 3, box.y + 8, 2, 1},
                    sfx == NO_SFX ? INK_GRID : instrument_colour(sfx % SFX_INSTRUMENTS));
    }
    if (index == audition_pattern(editor->workspace->audition))
        gui_draw_outline(canvas, (Box){box.x - 1, box.y - 1, box.width + 2, box.height + 2},
                         INK_PLAYING);
}

static void show_flag_buttons(MusicEditor *editor, Gui *gui)
{
    static const Icon icons[FLAGS] = {
        "...#.. .##### #..#.. #..... .####.",
        "..#... #####. ..#..# .....# .####.",
        "##### ##### ##### ##### #####",
    };
    static const char *const hints[FLAGS] = {"a loop starts here", "loop back after this pattern",
                                             "stop after this pattern"};
    for (PatternFlag flag = PATTERN_LOOP_START; flag <= PATTERN_STOP; flag++) {
        Box box = {FLAGS_X + (int)flag * FLAG_WIDTH, STRIP_Y, FLAG_WIDTH, STRIP_HEIGHT};
        bool is_on = pattern_flag(edited_pattern(editor), flag);
        if (gui_icon_button(gui, box, icons[flag], is_on, hints[flag]))
            pattern_toggle_flag(editor->workspace->document, editor->patterns.head, flag);
    }
}

void music_show_strip(MusicEditor *editor, Gui *gui)
{
    Box cells = {STRIP_X, STRIP_Y, STRIP_CELLS * STRIP_STEP, STRIP_HEIGHT};
    Box before = {0, STRIP_Y, STRIP_X, STRIP_HEIGHT}, after = before;
    after.x = cells.x + cells.width;
    int stride = gui->modifiers & WITH_CTRL ? 4 : 1;
    step_pattern(editor, piano_choosing_step(gui));
    if (gui_icon_button(gui, before, ICON_LEFT, false, "previous pattern (-)"))
        step_pattern(editor, -stride);
    if (gui_icon_button(gui, after, ICON_RIGHT, false, "next pattern (+)"))
        step_pattern(editor, stride);
    editor->first_in_strip =
        clamp(editor->first_in_strip - gui_wheel(gui, cells), 0, PATTERN_COUNT - STRIP_CELLS);
    if (gui_area(gui, cells, "pattern (shift selects several)")) {
        int index = editor->first_in_strip + (gui->x - cells.x) / STRIP_STEP;
        int anchor = gui->modifiers & WITH_SHIFT ? editor->patterns.anchor : index;
        editor->channel = NO_CHANNEL;
        if (editor->view == VIEW_SFX && anchor != index)
            editor->view = VIEW_PATTERNS;
        pick_patterns(editor, (Pick){anchor, index});
    }
    for (int cell = 0; cell < STRIP_CELLS; cell++) {
        Box box = {cells.x + cell * STRIP_STEP, STRIP_Y, STRIP_STEP - 1, STRIP_HEIGHT};
        draw_pattern(editor, gui->canvas, box, editor->first_in_strip + cell);
    }
    show_flag_buttons(editor, gui);
}

static void answer_arranging_keys(MusicEditor *editor, Gui *gui)
{
    Workspace *workspace = editor->workspace;
    Range range = pick_range(editor->patterns);
    if (gui_key(gui, PRESS_ENTER, 0) || gui_key(gui, PRESS_INSERT, 0)) {
        if (!patterns_insert(workspace->document, range.first))
            workspace_notify(workspace, "no room: pattern 63 is in use");
    } else if (gui_key(gui, PRESS_BACKSPACE, 0) || gui_key(gui, PRESS_DELETE, 0)) {
        patterns_delete(workspace->document, range);
    } else {
        return;
    }
    music_go_to_pattern(editor, range.first);
}

void music_answer_pattern_keys(MusicEditor *editor, Gui *gui)
{
    Workspace *workspace = editor->workspace;
    Pick pick = editor->patterns;
    Range range = pick_range(pick);
    if (grid_answer_keys(&pick, gui))
        pick_patterns(editor, pick);
    answer_arranging_keys(editor, gui);
    for (int channel = 0; channel < CHANNELS; channel++)
        if (piano_place(gui, (char)('1' + channel), 0))
            pattern_toggle_channel(workspace->document, pick.head, channel);
    bool cuts = gui_key(gui, 'x', WITH_CTRL);
    if (cuts || gui_key(gui, 'c', WITH_CTRL))
        score_copy_patterns(workspace, range);
    if (cuts)
        patterns_clear(workspace->document, range);
    if (gui_take(gui, EVENT_PASTE))
        score_paste(workspace, gui->event.text, (ScorePlace){NO_SFX, -1, range.first});
}

void music_show_pattern_grid(MusicEditor *editor, Gui *gui)
{
    Pick pick = editor->patterns;
    if (grid_is_opened(gui))
        editor->view = VIEW_CHANNELS;
    else if (grid_answer_mouse(&pick, gui))
        pick_patterns(editor, pick);
    music_answer_pattern_keys(editor, gui);
    for (int index = 0; index < PATTERN_COUNT; index++)
        draw_pattern(editor, gui->canvas, grid_cell(index), index);
}
