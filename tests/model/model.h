// What a player may expect of the disk, kept beside a real session through random steps:
//
// - The save changes only when the cart saves, another program writes it, or the player chooses.
// - A save that gives way to one that did not follow from it is among the earlier saves.
// - A launch, a restart and the offer to continue show the disk's save and the disk's sprites.
//
// No two saves are the same number. A broken expectation fails the test.
#ifndef FC8_TESTS_MODEL_MODEL_H
#define FC8_TESTS_MODEL_MODEL_H

#include "model/game.h"

enum {
    MODEL_RUNS = 5,
    MODEL_STEPS = 14,
    MODEL_SLOTS = 2,
    MODEL_ROOM = 4 * MODEL_RUNS * MODEL_STEPS
};

typedef struct {
    int save;
    int displaced_count; // by the time that it was written
} Write;

typedef struct {
    int shown, disk;
} View;

typedef struct {
    uint64_t random;
    Game game;
    int last_save;
    int disk;
    int displaced[MODEL_ROOM], displaced_count;
    Write unsettled[MODEL_ROOM]; // a kill may leave any of these
    int unsettled_count;
    View chosen[MODEL_ROOM]; // where the player went back to before what cstore() had saved
    int chosen_count;
    int slots[MODEL_SLOTS + 1], old_slots[MODEL_SLOTS + 1]; // -1 for empty
    int promised;                                           // by the offer to come, or -1
    int offers_taken, saves_brought_back;
} Model;

// Takes `random` as the seed, and makes the cart in the current folder.
void model_begin(Model *model);

// One launch, in a process of its own, which may end by SIGKILL. Prints each step.
void model_run(Model *model);

// After it: looks at what it left, and lets other programs act.
void model_between_runs(Model *model);

#endif
