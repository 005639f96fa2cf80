#include "studio/code/line_marks.h"

#include "studio/code/line_diff.h"

static void remove_mark(LineMarks *marks, int number)
{
    buffer_free(&marks->marks[number].first.text);
    buffer_free(&marks->marks[number].last.text);
    marks->marks[number] = marks->marks[--marks->count];
    marks->changes++;
}

static bool note(Sighting *sighting, const Buffer *text, int line)
{
    if (!buffer_set(&sighting->text, text->bytes, text->size))
        return false;
    sighting->line = line;
    return true;
}

// A line that was erased a letter at a time comes back as it was first seen.
static int find_again(const LineMark *mark, const Buffer *text)
{
    FollowedLine found = line_diff_follow(&mark->last.text, text, mark->last.line);
    if (found.is_same || (mark->line >= 0 && found.line >= 0))
        return found.line;
    found = line_diff_follow(&mark->first.text, text, mark->first.line);
    return found.is_same ? found.line : -1;
}

void line_marks_follow(LineMarks *marks, const Document *document)
{
    for (int number = 0; number < marks->count; number++) {
        LineMark *mark = &marks->marks[number];
        const Part *part = &document->parts[mark->part];
        if (mark->revision == part->revision)
            continue;
        int line = find_again(mark, &part->bytes);
        marks->changes += line != mark->line;
        mark->line = line;
        mark->revision = part->revision;
        if (line >= 0)
            note(&mark->last, &part->bytes, line);
    }
}

// Any part will do for one that is gone.
static int find(const LineMarks *marks, int part, int line)
{
    for (int number = 0; number < marks->count; number++)
        if (marks->marks[number].line == line && (line < 0 || marks->marks[number].part == part))
            return number;
    return -1;
}

bool line_marks_has(const LineMarks *marks, int part, int line)
{
    return find(marks, part, line) >= 0;
}

static bool add(LineMarks *marks, const Document *document, int part, int line)
{
    int gone = find(marks, part, -1);
    if (marks->count == MOST_LINE_MARKS && gone >= 0)
        remove_mark(marks, gone);
    if (marks->count == MOST_LINE_MARKS)
        return false;
    const Buffer *text = &document->parts[part].bytes;
    LineMark *mark = &marks->marks[marks->count++];
    *mark = (LineMark){.part = part, .line = line, .revision = document->parts[part].revision};
    marks->changes++;
    if (note(&mark->first, text, line) && note(&mark->last, text, line))
        return true;
    remove_mark(marks, marks->count - 1);
    return false;
}

// Edits may have brought several to one line.
bool line_marks_toggle(LineMarks *marks, const Document *document, int part, int line)
{
    if (!line_marks_has(marks, part, line))
        return add(marks, document, part, line);
    for (int number = 0; (number = find(marks, part, line)) >= 0;)
        remove_mark(marks, number);
    return true;
}

void line_marks_clear(LineMarks *marks)
{
    while (marks->count > 0)
        remove_mark(marks, 0);
}
