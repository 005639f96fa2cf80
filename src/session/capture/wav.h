// The console's sound as a WAV file: the header, then the samples.
#ifndef FC8_SESSION_CAPTURE_WAV_H
#define FC8_SESSION_CAPTURE_WAV_H

#include <stddef.h>
#include <stdint.h>

enum { WAV_HEADER_SIZE = 44, WAV_SAMPLE_SIZE = 2 };

void wav_put_header(uint8_t header[WAV_HEADER_SIZE], size_t sample_count);
void wav_put_samples(uint8_t *bytes, const int16_t *samples, size_t count);

#endif
