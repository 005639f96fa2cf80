#include "studio/music/parts.h"

#include "studio/tracker/look.h"
#include "studio/tracker/transport.h"
#include "studio/widgets/buttons.h"

#include <stdlib.h>

enum { VIEW_BUTTON_WIDTH = 10, PEN_X = 38, PEN_WIDTH = 8 };

static void *open_editor(Workspace *workspace)
{
    MusicEditor *editor = malloc(sizeof *editor);
    if (!editor || !audition_join(workspace)) {
        free(editor);
        return NULL;
    }
    *editor = (MusicEditor){.workspace = workspace, .channel = NO_CHANNEL};
    workspace->pen = pen_at_start();
    music_go_to_pattern(editor, workspace->pattern);
    return editor;
}

static void close_editor(void *user)
{
    MusicEditor *editor = user;
    audition_leave(editor->workspace);
    free(editor);
}

static void show_view_buttons(MusicEditor *editor, Gui *gui)
{
    static const Icon icons[MUSIC_VIEWS] = {
        "#.#.#.# #.#.#.# #.#.#.# #.#.#.# #.#.#.#",
        "###.### ###.### ....... ###.### ###.###",
        "..#.... .#.#..# #...##. ....... #######",
    };
    static const char *const hints[MUSIC_VIEWS] = {"channels (tab)", "all patterns (tab)",
                                                   "all sfx (tab)"};
    for (MusicView view = VIEW_CHANNELS; view < MUSIC_VIEWS; view++) {
        Box box = {1 + (int)view * VIEW_BUTTON_WIDTH, 0, VIEW_BUTTON_WIDTH, BAR_HEIGHT};
        if (gui_icon_button(gui, box, icons[view], view == editor->view, hints[view]))
            editor->view = view;
    }
    if (gui_key(gui, PRESS_TAB, 0))
        editor->view = (MusicView)((editor->view + 1) % MUSIC_VIEWS);
    else if (gui_key(gui, PRESS_TAB, WITH_SHIFT))
        editor->view = (MusicView)((editor->view + MUSIC_VIEWS - 1) % MUSIC_VIEWS);
}

static int show_pen_number(Gui *gui, int place, int value, int colour, NumberStyle style)
{
    Box box = {PEN_X + place * PEN_WIDTH, 0, PEN_WIDTH - 1, BAR_HEIGHT - 1};
    value = gui_number(gui, box, value, style);
    canvas_fill(gui->canvas, box, THEME_WELL);
    canvas_text(gui->canvas, box.x + 2, 1, (char[]){(char)('0' + value % 8), '\0'}, colour);
    if (gui_hovers(gui, box))
        gui_hint(gui, "new notes: %s", style.hint);
    return value;
}

// In the order and the colours of a note's own digits. The custom instruments follow the others.
static void show_pen(NotePen *pen, Gui *gui)
{
    NumberStyle style = {LOWEST_OCTAVE, HIGHEST_OCTAVE, "%d", "octave ([ and ])"};
    pen->octave = show_pen_number(gui, 0, pen->octave, INK_OCTAVE, style);
    style = (NumberStyle){0, 2 * SFX_INSTRUMENTS - 1, "%d",
                          instrument_name(pen->instrument, pen->is_custom)};
    int instrument = show_pen_number(gui, 1, pen->instrument + pen->is_custom * SFX_INSTRUMENTS,
                                     pen->is_custom ? INK_CUSTOM : INK_INSTRUMENT, style);
    pen->instrument = instrument % SFX_INSTRUMENTS;
    pen->is_custom = instrument >= SFX_INSTRUMENTS;
    style = (NumberStyle){0, LOUDEST_NOTE, "%d", "volume"};
    pen->volume = show_pen_number(gui, 2, pen->volume, INK_VOLUME, style);
    style = (NumberStyle){0, EFFECT_SLOW_ARPEGGIO, "%d", effect_name(pen->effect)};
    pen->effect = show_pen_number(gui, 3, pen->effect, INK_EFFECT, style);
}

// In notes of speed 1, from the pattern's start.
static int start_of_quarter(const MusicEditor *editor)
{
    int row = editor->tracker.cursor.row;
    int sfx = editor->channel == NO_CHANNEL ? NO_SFX
                                            : channel_sfx(edited_pattern(editor), editor->channel);
    if (sfx == NO_SFX)
        return 0;
    return (row - row % QUARTER_ROWS) * sfx_speed(&score_of(editor->workspace->document)->sfx[sfx]);
}

static void answer_playing_keys(MusicEditor *editor, Gui *gui)
{
    Workspace *workspace = editor->workspace;
    TransportCommand command = transport_command(gui, workspace->audition);
    if (command == TRANSPORT_NONE)
        return;
    if (editor->view == VIEW_SFX) {
        transport_play_sfx(workspace, 0);
    } else if (pattern_is_silent(edited_pattern(editor))) {
        workspace_notify(workspace, "turn a channel on first");
    } else {
        audition_play_music(workspace->audition, editor->patterns.head,
                            command == TRANSPORT_PLAY_QUARTER ? start_of_quarter(editor) : 0);
        editor->follows = true;
    }
}

static void show(void *user, Gui *gui)
{
    MusicEditor *editor = user;
    show_view_buttons(editor, gui);
    answer_playing_keys(editor, gui);
    music_show_strip(editor, gui);
    music_show_channel_heads(editor, gui);
    if (editor->view == VIEW_PATTERNS) {
        music_show_pattern_grid(editor, gui);
    } else if (editor->view == VIEW_SFX) {
        music_show_sfx_grid(editor, gui);
    } else {
        show_pen(&editor->workspace->pen, gui);
        music_show_channels(editor, gui);
    }
}

static void tick(void *user)
{
    MusicEditor *editor = user;
    int playing = audition_pattern(editor->workspace->audition);
    if (!editor->follows || playing == NO_PATTERN)
        return;
    if (playing != editor->patterns.head)
        music_go_to_pattern(editor, playing);
    music_follow_notes(editor);
}

// In the first pattern, from the one on show, that plays it.
static bool reveal_in_channel(MusicEditor *editor, ScorePlace place)
{
    const Score *score = score_of(editor->workspace->document);
    for (int step = 0; step < PATTERN_COUNT; step++) {
        int pattern = (editor->patterns.head + step) % PATTERN_COUNT;
        for (int channel = 0; channel < CHANNELS; channel++) {
            if (channel_sfx(&score->patterns[pattern], channel) != place.sfx)
                continue;
            music_go_to_pattern(editor, pattern);
            music_put_cursor(editor, channel,
                             place.note < 0 ? editor->tracker.cursor.row : place.note);
            return true;
        }
    }
    return false;
}

static void reveal(void *user, const Change *change)
{
    MusicEditor *editor = user;
    ScorePlace place = score_place_of(change);
    editor->follows = false;
    if (place.pattern != NO_PATTERN) {
        music_go_to_pattern(editor, place.pattern);
    } else if (place.sfx != NO_SFX) {
        editor->workspace->sfx = place.sfx;
        bool is_in_channel = editor->view != VIEW_SFX && reveal_in_channel(editor, place);
        editor->view = is_in_channel ? VIEW_CHANNELS : VIEW_SFX;
    }
}

const EditorClass music_editor = {
    .name = "music",
    .open = open_editor,
    .close = close_editor,
    .show = show,
    .reveal = reveal,
    .tick = tick,
};
