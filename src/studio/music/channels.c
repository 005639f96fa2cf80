// A pattern's four channels: which sfx each plays, and its notes.
#include "studio/music/parts.h"

#include "base/clamp.h"
#include "studio/audition/audition.h"
#include "studio/score/pattern_edits.h"
#include "studio/score/score_clipboard.h"
#include "studio/tracker/look.h"
#include "studio/tracker/piano.h"
#include "studio/widgets/buttons.h"

enum { HEAD_Y = 23, HEAD_HEIGHT = 7, ROWS_SHOWN = MUSIC_BODY_HEIGHT / ROW_HEIGHT, ROWS_AHEAD = 1 };

static const Box body = {0, MUSIC_BODY_Y, FC8_WIDTH, MUSIC_BODY_HEIGHT};

static void give_free_sfx(MusicEditor *editor, int channel)
{
    Workspace *workspace = editor->workspace;
    int sfx = sfx_set_pick(score_free_sfx(score_of(workspace->document)));
    if (sfx == NO_SFX)
        workspace_notify(workspace, "no sfx is free");
    else
        pattern_set_channel(workspace->document, editor->patterns.head, channel, sfx);
}

static void show_head(MusicEditor *editor, Gui *gui, int channel)
{
    Document *document = editor->workspace->document;
    int x = channel * TRACKER_WIDTH, pattern = editor->patterns.head;
    int sfx = channel_sfx(edited_pattern(editor), channel);
    Icon lamp = sfx == NO_SFX ? "##### #...# #...# #...# #####" : "##### ##### ##### ##### #####";
    unsigned button = gui_icon_button(gui, (Box){x, HEAD_Y, 8, HEAD_HEIGHT}, lamp, sfx != NO_SFX,
                                      "on or off; right: a free sfx");
    if (button == MOUSE_RIGHT)
        give_free_sfx(editor, channel);
    else if (button)
        pattern_toggle_channel(document, pattern, channel);
    if (sfx == NO_SFX)
        return;
    NumberStyle style = {0, SFX_COUNT - 1, "%02d", "this channel's sfx"};
    int chosen = gui_number(gui, (Box){x + 9, HEAD_Y, 11, HEAD_HEIGHT}, sfx, style);
    if (chosen != sfx)
        pattern_set_channel(document, pattern, channel, chosen);
    if (gui_icon_button(gui, (Box){x + 22, HEAD_Y, 8, HEAD_HEIGHT}, "...#. ..### .###. #.#.. ##...",
                        false, "open it in the sfx editor")) {
        editor->workspace->shows_tracker = true;
        music_open_sfx(editor, sfx);
    }
}

void music_show_channel_heads(MusicEditor *editor, Gui *gui)
{
    for (int channel = 0; channel < CHANNELS; channel++)
        show_head(editor, gui, channel);
}

// A drawn waveform has no notes.
static int sfx_with_notes(const MusicEditor *editor, int channel)
{
    int sfx = channel_sfx(edited_pattern(editor), channel);
    const Score *score = score_of(editor->workspace->document);
    return sfx == NO_SFX || sfx_is_waveform(&score->sfx[sfx]) ? NO_SFX : sfx;
}

static TrackerColumn column_of(const MusicEditor *editor, int channel)
{
    Box box = {channel * TRACKER_WIDTH, body.y, TRACKER_WIDTH, body.height};
    return (TrackerColumn){box, sfx_with_notes(editor, channel), editor->top_rows[channel],
                           channel == editor->channel};
}

static int top_within_notes(int row)
{
    return clamp(row, 0, SFX_NOTES - ROWS_SHOWN);
}

static void scroll_all_to(MusicEditor *editor, int row)
{
    for (int channel = 0; channel < CHANNELS; channel++)
        editor->top_rows[channel] = top_within_notes(row);
    editor->follows = false;
}

static void scroll_to_cursor(MusicEditor *editor, int margin)
{
    int row = editor->tracker.cursor.row;
    scroll_all_to(editor, clamp(editor->top_rows[editor->channel], row - ROWS_SHOWN + 1 + margin,
                                row - margin));
}

void music_put_cursor(MusicEditor *editor, int channel, int row)
{
    editor->channel = channel;
    tracker_go_to(&editor->tracker, row);
    scroll_to_cursor(editor, ROWS_AHEAD);
}

// Each goes at its own speed.
void music_follow_notes(MusicEditor *editor)
{
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sfx = sfx_with_notes(editor, channel);
        int row = sfx == NO_SFX ? -1 : audition_note_of(editor->workspace->audition, sfx);
        if (row >= 0)
            editor->top_rows[channel] = top_within_notes(row - ROWS_SHOWN / 2);
    }
}

// A selection stays in the channel where it began.
static void answer_mouse(MusicEditor *editor, Gui *gui)
{
    bool is_press = gui->event.kind == EVENT_PRESS;
    int under = clamp(gui->x / TRACKER_WIDTH, 0, CHANNELS - 1), wheel = gui_wheel(gui, body);
    if (wheel)
        scroll_all_to(editor, editor->top_rows[under] - wheel);
    if (!gui_drag(gui, body))
        return;
    bool is_new_channel = editor->channel == NO_CHANNEL || (is_press && under != editor->channel);
    if (is_new_channel)
        editor->channel = under;
    TrackerSpot spot = tracker_spot_at(column_of(editor, editor->channel), gui->x, gui->y);
    tracker_point(&editor->tracker, gui, spot, is_press);
    if (is_new_channel)
        editor->tracker.has_selection = false;
    scroll_to_cursor(editor, 0);
}

static void edit_notes(MusicEditor *editor, Gui *gui, int sfx)
{
    Workspace *workspace = editor->workspace;
    int step = piano_speed_step(gui);
    if (step) {
        const Sfx *edited = &score_of(workspace->document)->sfx[sfx];
        sfx_edit_speed(workspace->document, sfx, edited->speed + step);
        workspace_notify(workspace, "sfx %d has speed %d", sfx, edited->speed);
    }
    tracker_edit(&editor->tracker, gui, workspace, sfx);
    tracker_answer_clipboard(gui, workspace, (Range){sfx, sfx}, editor->patterns.head);
}

static void answer_note_keys(MusicEditor *editor, Gui *gui)
{
    NoteColumn *tracker = &editor->tracker;
    EventKind kind = gui->event.kind;
    if (tracker->cursor.row == 0 && !gui->event.is_repeat && gui_key(gui, PRESS_UP, 0)) {
        editor->channel = NO_CHANNEL;
        return;
    }
    int leap = tracker_move(tracker, gui);
    if (leap) {
        editor->channel = (editor->channel + leap + CHANNELS) % CHANNELS;
        tracker->has_selection = false;
    }
    int sfx = sfx_with_notes(editor, editor->channel), semitones;
    if (sfx != NO_SFX)
        edit_notes(editor, gui, sfx);
    else if (gui_take(gui, EVENT_PASTE))
        score_paste(editor->workspace, gui->event.text,
                    (ScorePlace){NO_SFX, -1, editor->patterns.head});
    else if (piano_key(gui, 0, &semitones))
        workspace_notify(editor->workspace, "give this channel an sfx first, in the box above it");
    if (gui->event.kind != kind)
        scroll_to_cursor(editor, ROWS_AHEAD);
}

static void draw_channel(const MusicEditor *editor, Canvas *canvas, int channel)
{
    TrackerColumn column = column_of(editor, channel);
    Box box = column.box;
    canvas_fill(canvas, (Box){box.x, box.y - 1, box.width - 1, 1}, THEME_WELL);
    tracker_draw(&editor->tracker, canvas, editor->workspace, column);
    if (column.sfx == NO_SFX) {
        bool is_off = channel_sfx(edited_pattern(editor), channel) == NO_SFX;
        canvas_text(canvas, box.x + 11, box.y + 5 * ROW_HEIGHT + 1, is_off ? "off" : "wave",
                    INK_EMPTY);
        return;
    }
    Box thumb = {box.x + box.width - 1, box.y + box.height * column.top_row / SFX_NOTES, 1,
                 box.height * ROWS_SHOWN / SFX_NOTES + 1};
    canvas_fill(canvas, thumb, THEME_BAR_TEXT);
}

void music_show_channels(MusicEditor *editor, Gui *gui)
{
    answer_mouse(editor, gui);
    if (editor->channel != NO_CHANNEL) {
        answer_note_keys(editor, gui);
    } else if (gui_key(gui, PRESS_DOWN, 0)) {
        int channel = 0;
        while (channel < CHANNELS && sfx_with_notes(editor, channel) == NO_SFX)
            channel++;
        music_put_cursor(editor, channel % CHANNELS, 0);
    } else if (!gui_key(gui, PRESS_UP, 0)) {
        music_answer_pattern_keys(editor, gui);
    }
    for (int channel = 0; channel < CHANNELS; channel++)
        draw_channel(editor, gui->canvas, channel);
    int sfx = editor->channel == NO_CHANNEL ? NO_SFX : sfx_with_notes(editor, editor->channel);
    if (sfx != NO_SFX)
        tracker_draw_status(gui->canvas, &score_of(editor->workspace->document)->sfx[sfx],
                            editor->tracker.cursor.row);
    else if (editor->channel == NO_CHANNEL)
        canvas_text(gui->canvas, 1, BOTTOM_BAR_Y + 2, "1-4: channels  " GLYPH_DOWN ": notes",
                    THEME_BAR_TEXT);
}
