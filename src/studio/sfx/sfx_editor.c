#include "studio/sfx/parts.h"

#include "studio/audition/audition.h"
#include "studio/tracker/transport.h"
#include "studio/widgets/buttons.h"

#include <stdlib.h>

static void *open_editor(Workspace *workspace)
{
    SfxEditor *editor = malloc(sizeof *editor);
    if (!editor || !audition_join(workspace)) {
        free(editor);
        return NULL;
    }
    *editor = (SfxEditor){.workspace = workspace, .scale = SCALE_MINOR_PENTATONIC};
    workspace->pen = pen_at_start();
    return editor;
}

static void close_editor(void *user)
{
    SfxEditor *editor = user;
    audition_leave(editor->workspace);
    free(editor);
}

static void show_view_buttons(Workspace *workspace, Gui *gui)
{
    static const Icon bars = "....#.. ..#.#.. ..#.#.# #.#.#.# #.#.#.#";
    static const Icon rows = "###.#.# ....... ###.#.# ....... ###.#.#";
    bool *shows_tracker = &workspace->shows_tracker;
    if (gui_icon_button(gui, (Box){1, 0, 11, BAR_HEIGHT}, bars, !*shows_tracker, "pitches (tab)"))
        *shows_tracker = false;
    if (gui_icon_button(gui, (Box){12, 0, 11, BAR_HEIGHT}, rows, *shows_tracker, "tracker (tab)"))
        *shows_tracker = true;
    if (gui_key(gui, PRESS_TAB, 0))
        *shows_tracker = !*shows_tracker;
}

static void answer_playing_keys(SfxEditor *editor, Gui *gui)
{
    Workspace *workspace = editor->workspace;
    int row = editor->tracker.cursor.row;
    switch (transport_command(gui, workspace->audition)) {
    case TRANSPORT_PLAY:
        transport_play_sfx(workspace, 0);
        break;
    case TRANSPORT_PLAY_QUARTER:
        transport_play_sfx(workspace, row - row % QUARTER_ROWS);
        break;
    case TRANSPORT_NONE:
        break;
    }
}

static void show(void *user, Gui *gui)
{
    SfxEditor *editor = user;
    Workspace *workspace = editor->workspace;
    show_view_buttons(workspace, gui);
    answer_playing_keys(editor, gui);
    sfx_show_header(editor, gui);
    if (sfx_is_waveform(edited_sfx(editor)))
        sfx_show_waveform(editor, gui);
    else if (workspace->shows_tracker)
        sfx_show_notes(editor, gui);
    else
        sfx_show_pitches(editor, gui);
    tracker_answer_clipboard(gui, workspace, (Range){workspace->sfx, workspace->sfx}, NO_PATTERN);
}

static void reveal(void *user, const Change *change)
{
    SfxEditor *editor = user;
    ScorePlace place = score_place_of(change);
    if (place.sfx != NO_SFX)
        sfx_choose(editor, place.sfx);
    if (place.note >= 0)
        tracker_go_to(&editor->tracker, place.note);
    else if (score_changed_filters(change))
        editor->workspace->shows_tracker = true;
}

const EditorClass sfx_editor = {
    .name = "sound effects",
    .open = open_editor,
    .close = close_editor,
    .show = show,
    .reveal = reveal,
};
