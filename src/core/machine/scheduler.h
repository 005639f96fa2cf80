// The cart's sense of time: its frame rate, t(), and when its picture may be shown.
#ifndef FC8_CORE_MACHINE_SCHEDULER_H
#define FC8_CORE_MACHINE_SCHEDULER_H

#include "base/stream.h"
#include "core/vm/vm.h"
#include "fc8/fc8.h"

enum { FRAME_DEFAULT_RATE = 30, FRAME_MAX_RATE = 1000 };

// As _set_mainloop_exists() takes it.
typedef enum { LOOP_NONE, LOOP_OWN, LOOP_BUILT_IN } LoopKind;

typedef struct {
    int target_rate; // stat(8)
    int rate;        // stat(7): half the target while frames drop
    Fixed credit;    // towards the next slice
    uint32_t time;   // in ticks
    LoopKind loop;
    bool is_held;    // the picture stays as it is until the next flip
    bool is_late;    // a slice ended while it was held
    bool is_flipped; // the last slice ended in a flip
    int owed;        // cycles that it left to the next one
    bool was_light;  // the last frame would have fitted at the target rate

    // The meter at the last flip, and the cycles since then at the marks that the main loop sets.
    int64_t origin, system_origin;
    int64_t update_mark, end_mark;
    Fixed cpu, system_cpu; // at the last flip
} Scheduler;

// stat(1) and stat(2).
Fixed scheduler_cpu(const Scheduler *scheduler, const Vm *vm);
Fixed scheduler_system_cpu(const Scheduler *scheduler, const Vm *vm);

// The cart runs in slices, one for each frame at the current rate.
int32_t scheduler_slice_cycles(const Scheduler *scheduler);

// For a cart whose first slice is to come in that tick.
Scheduler scheduler_due_at(uint64_t tick, fc8_timing timing);

// Call once a tick: how many slices the cart runs in it, at most two.
int scheduler_take_slices(Scheduler *scheduler, uint64_t tick, fc8_timing timing);

// A quarter of a second has passed with no flip. From then on btn() follows the pads, so a cart can
// wait for a button inside _update.
bool scheduler_is_stalled(const Scheduler *scheduler, const Vm *vm);

int64_t scheduler_cycles(const Scheduler *scheduler, const Vm *vm);
void scheduler_set_rate(Scheduler *scheduler, int rate);
void scheduler_flip(Scheduler *scheduler, const Vm *vm);

// At the end of a frame of the main loop: halves the rate, or restores it.
void scheduler_adapt_rate(Scheduler *scheduler);

void scheduler_stream(Scheduler *scheduler, Stream *stream);

#endif
