#include "core/machine/scheduler.h"

enum { CYCLES_PER_SECOND = 1 << 23, MOST_OWED = 1000, MOST_CREDIT = FIXED_ONE * 3 / 2 };

static Fixed share_of_frame(const Scheduler *scheduler, int64_t cycles)
{
    int64_t whole = CYCLES_PER_SECOND / scheduler->target_rate;
    return (Fixed)((cycles % (FIXED_ONE * whole)) * FIXED_ONE / whole);
}

int64_t scheduler_cycles(const Scheduler *scheduler, const Vm *vm)
{
    return meter_used(&vm->meter) - scheduler->origin;
}

bool scheduler_is_stalled(const Scheduler *scheduler, const Vm *vm)
{
    return scheduler_cycles(scheduler, vm) > CYCLES_PER_SECOND / 4;
}

Fixed scheduler_cpu(const Scheduler *scheduler, const Vm *vm)
{
    return share_of_frame(scheduler, scheduler_cycles(scheduler, vm));
}

Fixed scheduler_system_cpu(const Scheduler *scheduler, const Vm *vm)
{
    return share_of_frame(scheduler, vm->meter.system - scheduler->system_origin);
}

// PICO-8 stops only once a frame's cycles have been exceeded.
int32_t scheduler_slice_cycles(const Scheduler *scheduler)
{
    return CYCLES_PER_SECOND / scheduler->rate + 1;
}

// PICO-8 counts whole milliseconds, 16 or 17 to a tick, and rounds each down to 16.16 seconds.
// After half a minute that loss would make a steady game stutter, so from then on ticks are exact.
static Fixed slices_earned(int rate, uint64_t tick, fc8_timing timing)
{
    enum { LOSSY_TICKS = 30 * FC8_TICK_RATE };
    if (timing == FC8_TIMING_STEADY && tick > LOSSY_TICKS)
        return rate * FIXED_ONE / FC8_TICK_RATE;
    return (tick % 3 == 1 ? 16 : 17) * FIXED_ONE / 1000 * rate;
}

Scheduler scheduler_due_at(uint64_t tick, fc8_timing timing)
{
    // Fitted to the ticks on which PICO-8 drops its frames, and pinned by e2e/clock. Replays hold
    // the steady clock to a looser fit: the-first-credit-is-no-lower and -no-higher bound it.
    enum { CREDIT_AT_START = -642, STEADY_CREDIT_AT_START = -644 };
    Fixed credit = timing == FC8_TIMING_STEADY ? STEADY_CREDIT_AT_START : CREDIT_AT_START;
    return (Scheduler){.credit =
                           FIXED_ONE + credit - slices_earned(FRAME_DEFAULT_RATE, tick, timing)};
}

// PICO-8 runs two slices in a tick only at 60. The steady clock does at 59 too, as replays expect.
static bool catches_up(int rate, fc8_timing timing)
{
    return timing == FC8_TIMING_STEADY ? rate <= FC8_TICK_RATE : rate == FC8_TICK_RATE;
}

// A slice is due once half of it has been earned, and the rest is owed.
int scheduler_take_slices(Scheduler *scheduler, uint64_t tick, fc8_timing timing)
{
    scheduler->credit += slices_earned(scheduler->rate, tick, timing);
    if (scheduler->credit > MOST_CREDIT)
        scheduler->credit = MOST_CREDIT;
    int slices = (scheduler->credit + FIXED_ONE / 2) / FIXED_ONE;
    if (slices > 1 && !catches_up(scheduler->rate, timing))
        slices = 1;
    scheduler->credit -= slices * FIXED_ONE;
    return slices;
}

void scheduler_set_rate(Scheduler *scheduler, int rate)
{
    scheduler->target_rate = scheduler->rate = rate < 1                ? 1
                                               : rate < FRAME_MAX_RATE ? rate
                                                                       : FRAME_MAX_RATE;
}

void scheduler_flip(Scheduler *scheduler, const Vm *vm)
{
    scheduler->cpu = scheduler_cpu(scheduler, vm);
    scheduler->system_cpu = scheduler_system_cpu(scheduler, vm);
    scheduler->origin = meter_used(&vm->meter);
    scheduler->system_origin = vm->meter.system;
    scheduler->is_held = false;
    scheduler->is_flipped = true;
}

// The full rate returns after two frames in a row whose last update and draw would have fitted.
// At 60, though not at 30, the second of them must also lie within one slice.
void scheduler_adapt_rate(Scheduler *scheduler)
{
    bool is_light = share_of_frame(scheduler, scheduler->end_mark - scheduler->update_mark) <
                    FIXED_ONE / 64 * 63;
    if (scheduler->is_late &&
        (scheduler->rate == scheduler->target_rate || scheduler->target_rate == FC8_TICK_RATE))
        scheduler->rate = (scheduler->target_rate + 1) / 2;
    else if (is_light && scheduler->was_light)
        scheduler->rate = scheduler->target_rate;
    scheduler->was_light = is_light;
    scheduler->is_late = false;
}

void scheduler_stream(Scheduler *scheduler, Stream *stream)
{
    STREAM_FIELD(stream, scheduler->target_rate, 1, FRAME_MAX_RATE);
    STREAM_FIELD(stream, scheduler->rate, 1, FRAME_MAX_RATE);
    STREAM_FIELD(stream, scheduler->credit, -FIXED_ONE / 2, MOST_CREDIT);
    STREAM_FIELD(stream, scheduler->time, 0, UINT32_MAX);
    STREAM_FIELD(stream, scheduler->loop, LOOP_NONE, LOOP_BUILT_IN);
    STREAM_FIELD(stream, scheduler->is_held, false, true);
    STREAM_FIELD(stream, scheduler->is_late, false, true);
    STREAM_FIELD(stream, scheduler->owed, -MOST_OWED, MOST_OWED);
    STREAM_FIELD(stream, scheduler->was_light, false, true);
    STREAM_FIELD(stream, scheduler->origin, -METER_MOST_CYCLES, METER_MOST_CYCLES);
    STREAM_FIELD(stream, scheduler->system_origin, -METER_MOST_CYCLES, METER_MOST_CYCLES);
    STREAM_FIELD(stream, scheduler->update_mark, -2 * METER_MOST_CYCLES, 2 * METER_MOST_CYCLES);
    STREAM_FIELD(stream, scheduler->end_mark, -2 * METER_MOST_CYCLES, 2 * METER_MOST_CYCLES);
    STREAM_FIELD(stream, scheduler->cpu, INT32_MIN, INT32_MAX);
    STREAM_FIELD(stream, scheduler->system_cpu, INT32_MIN, INT32_MAX);
}
