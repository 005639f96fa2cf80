#include "session/missing/checkpoint.h"

void checkpoint_begin(Checkpoint *checkpoint, const fc8_console *console)
{
    size_t size = 0;
    const void *snapshot = fc8_snapshot(console, &size);
    buffer_free(&checkpoint->tape.answers);
    checkpoint->snapshot.size = 0;
    if (buffer_append(&checkpoint->snapshot, snapshot, size))
        checkpoint->tape.mode = TAPE_NOTING;
}

void checkpoint_repeat(Checkpoint *checkpoint)
{
    checkpoint->tape.mode = TAPE_REPEATING;
    checkpoint->tape.repeated = 0;
}

void checkpoint_end(Checkpoint *checkpoint)
{
    checkpoint->tape.mode = TAPE_IDLE;
}

bool checkpoint_stop(Checkpoint *checkpoint)
{
    if (checkpoint->tape.mode != TAPE_NOTING || checkpoint->tape.answers.has_lost_bytes)
        return false;
    checkpoint->tape.answers.size = checkpoint->tape.last_search;
    checkpoint->tape.mode = TAPE_STOPPED;
    return true;
}

void checkpoint_go_back(Checkpoint *checkpoint, fc8_console *console)
{
    fc8_restore(console, checkpoint->snapshot.bytes, checkpoint->snapshot.size);
    checkpoint_end(checkpoint);
}

void checkpoint_free(Checkpoint *checkpoint)
{
    buffer_free(&checkpoint->snapshot);
    buffer_free(&checkpoint->tape.answers);
}
