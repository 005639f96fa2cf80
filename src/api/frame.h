// The cart's sense of time: its frame rate, t(), and when its picture may be shown.
#ifndef FC8_API_FRAME_H
#define FC8_API_FRAME_H

#include "fc8/fc8.h"
#include "state/stream.h"
#include "vm/vm.h"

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
} Frame;

// stat(1) and stat(2).
Fixed frame_cpu(const Frame *frame, const Vm *vm);
Fixed frame_system_cpu(const Frame *frame, const Vm *vm);

// The cart runs in slices, one for each frame at the current rate.
int32_t frame_slice_cycles(const Frame *frame);

// For a cart whose first slice is to come in that tick.
Frame frame_due_at(uint64_t tick, fc8_timing timing);

// Call once a tick: how many slices the cart runs in it, at most two.
int frame_take_slices(Frame *frame, uint64_t tick, fc8_timing timing);

// A quarter of a second has passed with no flip. From then on btn() follows the pads, so a cart can
// wait for a button inside _update.
bool frame_is_stalled(const Frame *frame, const Vm *vm);

int64_t frame_cycles(const Frame *frame, const Vm *vm);
void frame_set_rate(Frame *frame, int rate);
void frame_flip(Frame *frame, const Vm *vm);

// At the end of a frame of the main loop: halves the rate, or restores it.
void frame_adapt_rate(Frame *frame);

void frame_stream(Frame *frame, Stream *stream);

#endif
