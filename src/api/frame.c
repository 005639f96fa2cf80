#include "api/frame.h"

enum { CYCLES_PER_SECOND = 1 << 23, MOST_OWED = 1000, MOST_CREDIT = FIXED_ONE * 3 / 2 };

static Fixed share_of_frame(const Frame *frame, int64_t cycles)
{
    int64_t whole = CYCLES_PER_SECOND / frame->target_rate;
    return (Fixed)((cycles % (FIXED_ONE * whole)) * FIXED_ONE / whole);
}

int64_t frame_cycles(const Frame *frame, const Vm *vm)
{
    return meter_used(&vm->meter) - frame->origin;
}

bool frame_is_stalled(const Frame *frame, const Vm *vm)
{
    return frame_cycles(frame, vm) > CYCLES_PER_SECOND / 4;
}

Fixed frame_cpu(const Frame *frame, const Vm *vm)
{
    return share_of_frame(frame, frame_cycles(frame, vm));
}

Fixed frame_system_cpu(const Frame *frame, const Vm *vm)
{
    return share_of_frame(frame, vm->meter.system - frame->system_origin);
}

// PICO-8 stops only once a frame's cycles have been exceeded.
int32_t frame_slice_cycles(const Frame *frame)
{
    return CYCLES_PER_SECOND / frame->rate + 1;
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

Frame frame_due_at(uint64_t tick, fc8_timing timing)
{
    // Fitted to the ticks on which PICO-8 drops its frames, and pinned by e2e/clock. Replays hold
    // the steady clock to a looser fit: the-first-credit-is-no-lower and -no-higher bound it.
    enum { CREDIT_AT_START = -642, STEADY_CREDIT_AT_START = -644 };
    Fixed credit = timing == FC8_TIMING_STEADY ? STEADY_CREDIT_AT_START : CREDIT_AT_START;
    return (Frame){.credit = FIXED_ONE + credit - slices_earned(FRAME_DEFAULT_RATE, tick, timing)};
}

// PICO-8 runs two slices in a tick only at 60. The steady clock does at 59 too, as replays expect.
static bool catches_up(int rate, fc8_timing timing)
{
    return timing == FC8_TIMING_STEADY ? rate <= FC8_TICK_RATE : rate == FC8_TICK_RATE;
}

// A slice is due once half of it has been earned, and the rest is owed.
int frame_take_slices(Frame *frame, uint64_t tick, fc8_timing timing)
{
    frame->credit += slices_earned(frame->rate, tick, timing);
    if (frame->credit > MOST_CREDIT)
        frame->credit = MOST_CREDIT;
    int slices = (frame->credit + FIXED_ONE / 2) / FIXED_ONE;
    if (slices > 1 && !catches_up(frame->rate, timing))
        slices = 1;
    frame->credit -= slices * FIXED_ONE;
    return slices;
}

void frame_set_rate(Frame *frame, int rate)
{
    frame->target_rate = frame->rate = rate < 1 ? 1 : rate < FRAME_MAX_RATE ? rate : FRAME_MAX_RATE;
}

void frame_flip(Frame *frame, const Vm *vm)
{
    frame->cpu = frame_cpu(frame, vm);
    frame->system_cpu = frame_system_cpu(frame, vm);
    frame->origin = meter_used(&vm->meter);
    frame->system_origin = vm->meter.system;
    frame->is_held = false;
    frame->is_flipped = true;
}

// The full rate returns after two frames in a row whose last update and draw would have fitted.
// At 60, though not at 30, the second of them must also lie within one slice.
void frame_adapt_rate(Frame *frame)
{
    bool is_light =
        share_of_frame(frame, frame->end_mark - frame->update_mark) < FIXED_ONE / 64 * 63;
    if (frame->is_late &&
        (frame->rate == frame->target_rate || frame->target_rate == FC8_TICK_RATE))
        frame->rate = (frame->target_rate + 1) / 2;
    else if (is_light && frame->was_light)
        frame->rate = frame->target_rate;
    frame->was_light = is_light;
    frame->is_late = false;
}

void frame_stream(Frame *frame, Stream *stream)
{
    STREAM_FIELD(stream, frame->target_rate, 1, FRAME_MAX_RATE);
    STREAM_FIELD(stream, frame->rate, 1, FRAME_MAX_RATE);
    STREAM_FIELD(stream, frame->credit, -FIXED_ONE / 2, MOST_CREDIT);
    STREAM_FIELD(stream, frame->time, 0, UINT32_MAX);
    STREAM_FIELD(stream, frame->loop, LOOP_NONE, LOOP_BUILT_IN);
    STREAM_FIELD(stream, frame->is_held, false, true);
    STREAM_FIELD(stream, frame->is_late, false, true);
    STREAM_FIELD(stream, frame->owed, -MOST_OWED, MOST_OWED);
    STREAM_FIELD(stream, frame->was_light, false, true);
    STREAM_FIELD(stream, frame->origin, -METER_MOST_CYCLES, METER_MOST_CYCLES);
    STREAM_FIELD(stream, frame->system_origin, -METER_MOST_CYCLES, METER_MOST_CYCLES);
    STREAM_FIELD(stream, frame->update_mark, -2 * METER_MOST_CYCLES, 2 * METER_MOST_CYCLES);
    STREAM_FIELD(stream, frame->end_mark, -2 * METER_MOST_CYCLES, 2 * METER_MOST_CYCLES);
    STREAM_FIELD(stream, frame->cpu, INT32_MIN, INT32_MAX);
    STREAM_FIELD(stream, frame->system_cpu, INT32_MIN, INT32_MAX);
}
