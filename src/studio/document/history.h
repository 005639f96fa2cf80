// The one undo history. Every edit is a splice of some part's bytes, and a step is a row of them.
#ifndef FC8_STUDIO_DOCUMENT_HISTORY_H
#define FC8_STUDIO_DOCUMENT_HISTORY_H

#include "base/buffer.h"

// The oldest steps go once there are more than HISTORY_STEPS and they also pass HISTORY_BYTES.
enum { HISTORY_STEPS = 1000, HISTORY_BYTES = 16 << 20 };

typedef struct {
    int part;
    size_t at;
    Buffer removed, inserted;
} Splice;

typedef struct {
    Splice *splices;
    size_t count;
    int editor; // where it was made
} UndoStep;

// Starts as all zeroes.
typedef struct {
    UndoStep *steps;
    size_t count;
    size_t done;  // the steps after these have been undone
    size_t bytes; // that the splices hold
    bool is_open; // the next splice joins the last step
} UndoHistory;

// Takes the splice's buffers, and forgets what was undone. False if there is no memory.
bool history_add(UndoHistory *history, Splice splice, int editor);
void history_free(UndoHistory *history);

#endif
