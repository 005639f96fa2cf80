#include "studio/score/score_clipboard.h"

#include "base/clamp.h"
#include "studio/score/snippet_text.h"

static void tell(Workspace *workspace, const char *verb, const char *noun, Range range)
{
    if (range.first == range.last)
        workspace_notify(workspace, "%s %s %d", verb, noun, range.first);
    else
        workspace_notify(workspace, "%s %s %d to %d", verb, noun, range.first, range.last);
}

// Frees the text.
static void hand_over(Workspace *workspace, Buffer *text)
{
    fc8_message why;
    if (buffer_finish(text, &why))
        workspace_copy(workspace, (const char *)text->bytes, text->size);
    else
        workspace_notify(workspace, "%s", why.text);
    buffer_free(text);
}

static const char *notes_noun(Range range)
{
    return range_count(range) > 1 ? "notes" : "note";
}

static const char *patterns_noun(Range range)
{
    return range_count(range) > 1 ? "patterns" : "pattern";
}

void score_copy_notes(Workspace *workspace, NoteBlock block)
{
    Buffer text = {0};
    copied_notes_write(score_of(workspace->document), block, &text);
    tell(workspace, "copied", notes_noun(block.rows), block.rows);
    hand_over(workspace, &text);
}

static void copy_snippet(Workspace *workspace, const Snippet *snippet)
{
    Buffer text = {0};
    snippet_write(snippet, &text);
    hand_over(workspace, &text);
}

void score_copy_sfx(Workspace *workspace, Range range)
{
    Snippet snippet;
    snippet_of_sfx(&snippet, score_of(workspace->document), range);
    tell(workspace, "copied", "sfx", range);
    copy_snippet(workspace, &snippet);
}

void score_copy_patterns(Workspace *workspace, Range range)
{
    Snippet snippet;
    snippet_of_patterns(&snippet, score_of(workspace->document), range);
    tell(workspace, "copied", patterns_noun(range), range);
    copy_snippet(workspace, &snippet);
}

static int paste_notes(Workspace *workspace, const char *text, ScorePlace place)
{
    CopiedNotes copied;
    fc8_message why;
    if (!copied_notes_read(&copied, text, &why)) {
        workspace_notify(workspace, "%s", why.text);
        return 0;
    }
    if (place.note < 0) {
        workspace_notify(workspace, "those are notes: paste them at a tracker's cursor");
        return 0;
    }
    int count = clamp(copied.count, 1, SFX_NOTES - place.note);
    NoteBlock block = {place.sfx, {place.note, place.note + count - 1}, copied.fields};
    notes_write(workspace->document, block, copied.notes);
    if (count < copied.count)
        workspace_notify(workspace, "only %d of the %d notes fit", count, copied.count);
    return count;
}

static void paste_snippet(Workspace *workspace, const Snippet *snippet, ScorePlace place)
{
    bool is_music = snippet->pattern_count > 0;
    int at = is_music ? place.pattern : place.sfx;
    if (at < 0) {
        workspace_notify(workspace, is_music ? "that is music: paste it in the music editor"
                                             : "that is an sfx: paste it on an sfx or a channel");
        return;
    }
    fc8_message why;
    Range range = {at, at + snippet_paste(snippet, workspace->document, at, &why) - 1};
    if (range_count(range))
        tell(workspace, "pasted", is_music ? patterns_noun(range) : "sfx", range);
    else
        workspace_notify(workspace, "%s", why.text);
}

int score_paste(Workspace *workspace, const char *text, ScorePlace place)
{
    if (copied_notes_are_in(text))
        return paste_notes(workspace, text, place);
    Snippet snippet;
    fc8_message why;
    if (snippet_read(&snippet, text, &why))
        paste_snippet(workspace, &snippet, place);
    else
        workspace_notify(workspace, "%s", why.text);
    return 0;
}
