// Pastes the input as sound into a cart with a song, all of which one undo must bring back.
#include "studio/score/score_clipboard.h"
#include "support/scores.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Workspace workspace = {.document = document_create()};
    Buffer text = {0};
    if (!workspace.document || !buffer_set(&text, bytes, size))
        abort();
    scores_write_song(workspace.document, 1);
    Score before = *score_of(workspace.document);
    int at = (int)(size % SFX_COUNT);
    score_paste(&workspace, (const char *)text.bytes, (ScorePlace){at, at % SFX_NOTES, at});
    if (workspace.document->history.done > 1)
        document_undo(workspace.document, &(Change){0});
    if (memcmp(&before, score_of(workspace.document), sizeof before) != 0)
        abort();
    buffer_free(&text);
    document_free(workspace.document);
    return 0;
}
