// Carries sound from the ticks' clock to an audio device's. It resamples to the device's rate, and
// bends that rate slightly to keep the queue at a steady length. The caller keeps threads apart.
#ifndef FC8_PLAYER_PACING_AUDIO_PACER_H
#define FC8_PLAYER_PACING_AUDIO_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PACER_FULL_VOLUME = 256, PACER_ROOM = 8192, PACER_TAPS = 16, PACER_PHASES = 64 };

typedef struct {
    float kernel[PACER_PHASES + 1][PACER_TAPS];
    float ring[PACER_ROOM + PACER_TAPS]; // its start is repeated at its end, so no tap wraps
    uint32_t read, written;
    double fraction; // of a sample past `read`
    double step;     // samples read for each one given to the device, if the clocks agree
    bool is_flowing;

    double largest_pull, reserve; // in samples; both lengthen the queue
    int pushes_since_underrun;
    double excess; // the queue's length above its target, smoothed
    double speed;  // of reading, as a multiple of `step`
    double drift;  // how much faster than the device the ticks run

    int volume;
    bool has_jumped; // the next sample does not follow from the last
    float last, smoothing;
} Pacer;

void pacer_init(Pacer *pacer);

// Call when a device is opened.
void pacer_set_rate(Pacer *pacer, int rate);

// One tick's samples.
void pacer_push(Pacer *pacer, const int16_t *samples, size_t count);

// Always fills `samples`, fading to silence if the queue runs dry.
void pacer_pull(Pacer *pacer, int16_t *samples, size_t count);

// In place of a push and pulls, for a device that has a queue of its own and steers that by
// `speed`, 1 if the clocks agree. Returns how many samples it has made for the device.
size_t pacer_convert(Pacer *pacer, const int16_t *samples, size_t count, double speed,
                     int16_t *converted, size_t room);

// Fades out and drops the queue, until the next push.
void pacer_flush(Pacer *pacer);

void pacer_set_volume(Pacer *pacer, int volume);

#endif
