#include "session/missing/checkpoint.h"

#include <string.h>

// A cart that reads other carts all the time is better served by new snapshots.
enum { MOST_ANSWER_BYTES = 256 << 10 };

static bool take_snapshot(Checkpoint *checkpoint, const fc8_console *console)
{
    size_t size = 0;
    const void *snapshot = fc8_snapshot(console, &size);
    Buffer *kept = &checkpoint->snapshot;
    if (size > kept->size && !buffer_reserve(kept, size - kept->size))
        return false;
    memcpy(kept->bytes, snapshot, size);
    kept->size = size;
    checkpoint->step_count = 0;
    buffer_free(&checkpoint->answers);
    return true;
}

void checkpoint_begin(Checkpoint *checkpoint, const fc8_console *console)
{
    buffer_free(&checkpoint->tape.answers);
    checkpoint->can_go_on = checkpoint->can_go_on || take_snapshot(checkpoint, console);
    if (checkpoint->can_go_on)
        checkpoint->tape.mode = TAPE_NOTING;
}

void checkpoint_repeat(Checkpoint *checkpoint)
{
    checkpoint->tape.mode = TAPE_REPEATING;
    checkpoint->tape.repeated = 0;
}

// Pasted text does not outlast its step.
static bool add_step(Checkpoint *checkpoint, const Step *step)
{
    const Buffer *answers = &checkpoint->tape.answers;
    if (checkpoint->tape.mode != TAPE_NOTING || checkpoint->step_count == CHECKPOINT_STEPS ||
        step->input.pasted || answers->has_lost_bytes ||
        checkpoint->answers.size + answers->size > MOST_ANSWER_BYTES ||
        (answers->size > 0 && !buffer_append(&checkpoint->answers, answers->bytes, answers->size)))
        return false;
    checkpoint->steps[checkpoint->step_count++] = *step;
    return true;
}

void checkpoint_end(Checkpoint *checkpoint, const Step *step)
{
    checkpoint->can_go_on = checkpoint->can_go_on && add_step(checkpoint, step);
    checkpoint->tape.mode = TAPE_IDLE;
}

void checkpoint_note_change(Checkpoint *checkpoint)
{
    checkpoint->can_go_on = false;
}

bool checkpoint_stop(Checkpoint *checkpoint)
{
    if (checkpoint->tape.mode != TAPE_NOTING || checkpoint->tape.answers.has_lost_bytes)
        return false;
    checkpoint->tape.answers.size = checkpoint->tape.last_search;
    checkpoint->tape.mode = TAPE_STOPPED;
    return true;
}

static void replay_steps(Checkpoint *checkpoint, fc8_console *console)
{
    HostTape *tape = &checkpoint->tape, present = *tape;
    *tape = (HostTape){.host = tape->host, .mode = TAPE_REPLAYING, .answers = checkpoint->answers};
    for (int i = 0; i < checkpoint->step_count; i++)
        step_take(console, &checkpoint->steps[i]);
    *tape = present;
}

void checkpoint_go_back(Checkpoint *checkpoint, fc8_console *console)
{
    const Buffer *snapshot = &checkpoint->snapshot;
    fc8_restore(console, snapshot->bytes, snapshot->size);
    if (checkpoint->step_count > 0) {
        replay_steps(checkpoint, console);
        // Restoring also makes the console forget the cartdata that it thinks the host was given.
        if (take_snapshot(checkpoint, console))
            fc8_restore(console, snapshot->bytes, snapshot->size);
    }
    checkpoint->tape.mode = TAPE_IDLE;
}

void checkpoint_free(Checkpoint *checkpoint)
{
    buffer_free(&checkpoint->snapshot);
    buffer_free(&checkpoint->answers);
    buffer_free(&checkpoint->tape.answers);
}
