// Marks that stay on their lines of the document however it is changed. One whose line is deleted
// comes back with that line, after an undo or a paste. Lines are counted from 0.
#ifndef FC8_STUDIO_CODE_LINE_MARKS_H
#define FC8_STUDIO_CODE_LINE_MARKS_H

#include "studio/document/document.h"

enum { MOST_LINE_MARKS = 64 };

typedef struct {
    Buffer text; // of the whole part
    int line;
} Sighting;

typedef struct {
    int part;
    int line;          // or -1 while it is gone
    uint64_t revision; // of the part
    Sighting first, last;
} LineMark;

// Starts as all zeroes.
typedef struct {
    LineMark marks[MOST_LINE_MARKS];
    int count;
    unsigned changes; // grows whenever one comes, goes or moves
} LineMarks;

// Call it after each change, and before the others.
void line_marks_follow(LineMarks *marks, const Document *document);

bool line_marks_has(const LineMarks *marks, int part, int line);
// False if there is no room for another.
bool line_marks_toggle(LineMarks *marks, const Document *document, int part, int line);
void line_marks_clear(LineMarks *marks);

#endif
