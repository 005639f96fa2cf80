#include "player/pacing/audio_pacer.h"

#include "fc8/fc8.h"

#include <math.h>

enum {
    // A tick may come a whole tick late, where the display's rate is not a multiple of 60.
    BASE_QUEUE = FC8_MAX_TICK_SAMPLES + 2 * PACER_TAPS,
    MOST_EXCESS = 2 * FC8_MAX_TICK_SAMPLES,
    LARGEST_PULL = PACER_ROOM / 4,
    RESERVE_STEP = FC8_SAMPLE_RATE / 200,
    MOST_RESERVE = PACER_ROOM / 4,
    REPEATED_UNDERRUN_PUSHES = 3 * FC8_TICK_RATE,
};

// These gains make the controller critically damped at any urgency.
static const double excess_weight = 1.0 / 16;
static const double speed_per_excess = 4e-5;
static const double drift_per_excess = 1.5e-7;
static const double urgent_excess = 256, least_urgency = 0.125;
static const double most_drift = 0.025;
static const double reserve_decay = 0.02;    // samples a push
static const float smoothing_decay = 0.992F; // a few milliseconds

// A sinc under a Hann window.
static double kernel_at(double distance)
{
    double angle = distance * acos(-1);
    double sinc = fabs(angle) < 1e-9 ? 1 : sin(angle) / angle;
    return sinc * (0.5 + 0.5 * cos(angle * 2 / PACER_TAPS));
}

void pacer_init(Pacer *pacer)
{
    *pacer = (Pacer){.step = 1, .speed = 1, .volume = PACER_FULL_VOLUME};
    for (int phase = 0; phase <= PACER_PHASES; phase++) {
        double centre = PACER_TAPS / 2.0 - 1 + (double)phase / PACER_PHASES;
        for (int tap = 0; tap < PACER_TAPS; tap++)
            pacer->kernel[phase][tap] = (float)kernel_at(tap - centre);
    }
}

void pacer_flush(Pacer *pacer)
{
    pacer->has_jumped = pacer->has_jumped || pacer->is_flowing;
    pacer->is_flowing = false;
}

void pacer_set_rate(Pacer *pacer, int rate)
{
    pacer_flush(pacer);
    pacer->step = (double)FC8_SAMPLE_RATE / rate;
    pacer->largest_pull = pacer->reserve = pacer->drift = 0;
    pacer->pushes_since_underrun = REPEATED_UNDERRUN_PUSHES;
}

void pacer_set_volume(Pacer *pacer, int volume)
{
    pacer->has_jumped = pacer->has_jumped || volume != pacer->volume;
    pacer->volume = volume;
}

static double within(double value, double limit)
{
    if (value > limit)
        return limit;
    return value < -limit ? -limit : value;
}

static void put_sample(Pacer *pacer, float sample)
{
    uint32_t place = pacer->written++ % PACER_ROOM;
    pacer->ring[place] = sample;
    if (place < PACER_TAPS)
        pacer->ring[PACER_ROOM + place] = sample;
}

static void restart_with_silence(Pacer *pacer, uint32_t length)
{
    pacer->read = pacer->written;
    for (uint32_t i = 0; i < length; i++)
        put_sample(pacer, 0);
    pacer->excess = 0;
    pacer->is_flowing = true;
}

// Small errors get a gentle touch, as they are mostly jitter and would be heard as vibrato.
static void adjust_speed(Pacer *pacer, double excess)
{
    pacer->excess += (excess - pacer->excess) * excess_weight;
    double urgency = fmax(least_urgency, fmin(fabs(pacer->excess) / urgent_excess, 1));
    double error = pacer->excess * urgency;
    pacer->drift = within(pacer->drift + error * urgency * drift_per_excess, most_drift);
    pacer->speed = 1 + within(pacer->drift + error * speed_per_excess, 2 * most_drift);
}

static void steer(Pacer *pacer)
{
    uint32_t target = (uint32_t)(BASE_QUEUE + pacer->largest_pull / 2 + pacer->reserve);
    double excess = (double)(pacer->written - pacer->read) - target;
    if (!pacer->is_flowing) {
        restart_with_silence(pacer, target);
    } else if (excess > MOST_EXCESS + pacer->largest_pull / 2 + pacer->reserve) {
        pacer->read = pacer->written - target;
        pacer->has_jumped = true;
    } else {
        adjust_speed(pacer, excess);
    }
    pacer->reserve = fmax(0, pacer->reserve - reserve_decay);
    if (pacer->pushes_since_underrun < REPEATED_UNDERRUN_PUSHES)
        pacer->pushes_since_underrun++;
}

static void append(Pacer *pacer, const int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put_sample(pacer, samples[i]);
}

void pacer_push(Pacer *pacer, const int16_t *samples, size_t count)
{
    steer(pacer);
    append(pacer, samples, count);
}

// One underrun is a hiccup. Several in a row mean that this machine needs a longer queue.
static void run_dry(Pacer *pacer)
{
    if (pacer->pushes_since_underrun < REPEATED_UNDERRUN_PUSHES)
        pacer->reserve = fmin(pacer->reserve + RESERVE_STEP, MOST_RESERVE);
    pacer->pushes_since_underrun = 0;
    pacer_flush(pacer);
}

// Four taps at a time, as a compiler may not reorder a sum of floats by itself.
static float filter(const float *samples, const float *below, const float *above, float between)
{
    typedef float Lanes __attribute__((vector_size(16), aligned(4)));
    Lanes sums = {0};
    for (size_t i = 0; i < PACER_TAPS * sizeof(float) / sizeof(Lanes); i++) {
        Lanes low = ((const Lanes *)below)[i], high = ((const Lanes *)above)[i];
        sums += ((const Lanes *)samples)[i] * (low + (high - low) * between);
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

static float resample(Pacer *pacer)
{
    int phase = (int)(pacer->fraction * PACER_PHASES);
    float sum = filter(&pacer->ring[pacer->read % PACER_ROOM], pacer->kernel[phase],
                       pacer->kernel[phase + 1], (float)(pacer->fraction * PACER_PHASES - phase));
    pacer->fraction += pacer->step * pacer->speed;
    uint32_t whole = (uint32_t)pacer->fraction;
    pacer->read += whole;
    pacer->fraction -= whole;
    return sum * (float)pacer->volume / PACER_FULL_VOLUME;
}

// A jump would click, so its height is added back and left to die away.
static int16_t smooth(Pacer *pacer, float sample)
{
    if (pacer->has_jumped)
        pacer->smoothing = pacer->last - sample;
    pacer->has_jumped = false;
    pacer->smoothing = fabsf(pacer->smoothing) < 1 ? 0 : pacer->smoothing * smoothing_decay;
    pacer->last = sample + pacer->smoothing;
    return (int16_t)within(pacer->last, INT16_MAX);
}

void pacer_pull(Pacer *pacer, int16_t *samples, size_t count)
{
    double pull = fmin((double)count * pacer->step, LARGEST_PULL);
    pacer->largest_pull = fmax(pacer->largest_pull, pull);
    for (size_t i = 0; i < count; i++) {
        if (pacer->is_flowing && pacer->written - pacer->read < PACER_TAPS)
            run_dry(pacer);
        samples[i] = smooth(pacer, pacer->is_flowing ? resample(pacer) : 0);
    }
}

size_t pacer_convert(Pacer *pacer, const int16_t *samples, size_t count, double speed,
                     int16_t *converted, size_t room)
{
    if (!pacer->is_flowing)
        restart_with_silence(pacer, PACER_TAPS);
    append(pacer, samples, count);
    pacer->speed = speed;
    size_t made = 0;
    while (made < room && pacer->written - pacer->read >= PACER_TAPS)
        converted[made++] = smooth(pacer, resample(pacer));
    return made;
}
