// The music editor's state, and its views.
#ifndef FC8_STUDIO_MUSIC_PARTS_H
#define FC8_STUDIO_MUSIC_PARTS_H

#include "studio/tracker/tracker.h"

enum { NO_CHANNEL = -1, MUSIC_BODY_Y = 32, MUSIC_BODY_HEIGHT = BOTTOM_BAR_Y - MUSIC_BODY_Y };

typedef enum { VIEW_CHANNELS, VIEW_PATTERNS, VIEW_SFX, MUSIC_VIEWS } MusicView;

// A run of patterns or sfx. Its head is the workspace's chosen one.
typedef struct {
    int anchor, head;
} Pick;

typedef struct {
    Workspace *workspace;
    MusicView view;
    Pick patterns, sfx;
    int first_in_strip;
    int channel; // that has the cursor; with none, the keys work on patterns
    NoteColumn tracker;
    int top_rows[CHANNELS];
    bool follows; // the music as it plays
} MusicEditor;

static inline Range pick_range(Pick pick)
{
    return range_between(pick.anchor, pick.head);
}

static inline const Pattern *edited_pattern(const MusicEditor *editor)
{
    return &score_of(editor->workspace->document)->patterns[editor->patterns.head];
}

// patterns.c
void music_show_strip(MusicEditor *editor, Gui *gui);
void music_show_pattern_grid(MusicEditor *editor, Gui *gui);
void music_answer_pattern_keys(MusicEditor *editor, Gui *gui);
void music_go_to_pattern(MusicEditor *editor, int pattern);

// channels.c
void music_show_channel_heads(MusicEditor *editor, Gui *gui);
void music_show_channels(MusicEditor *editor, Gui *gui);
void music_put_cursor(MusicEditor *editor, int channel, int row);
void music_follow_notes(MusicEditor *editor);

// sfx_overview.c
void music_show_sfx_grid(MusicEditor *editor, Gui *gui);
void music_open_sfx(MusicEditor *editor, int sfx);

// grid.c: all 64 of something, in rows of eight.
Box grid_cell(int index);
int grid_index_under(const Gui *gui); // or -1
// Each returns whether it moved the pick. Shift and dragging extend it.
bool grid_answer_mouse(Pick *pick, Gui *gui);
bool grid_answer_keys(Pick *pick, Gui *gui);
bool grid_is_opened(Gui *gui); // by a double click

#endif
