#include "session/capture/wav.h"

#include "fc8/fc8.h"

static uint8_t *put_number(uint8_t *at, uint32_t value, int size)
{
    for (int i = 0; i < size; i++)
        *at++ = (uint8_t)(value >> i * 8);
    return at;
}

static uint8_t *put_tag(uint8_t *at, const char *tag)
{
    while (*tag)
        *at++ = (uint8_t)*tag++;
    return at;
}

void wav_put_header(uint8_t header[WAV_HEADER_SIZE], size_t sample_count)
{
    const size_t most = (UINT32_MAX - WAV_HEADER_SIZE) / WAV_SAMPLE_SIZE;
    uint32_t data_size = (uint32_t)(sample_count < most ? sample_count : most) * WAV_SAMPLE_SIZE;
    uint8_t *at = put_tag(header, "RIFF");
    at = put_number(at, WAV_HEADER_SIZE - 8 + data_size, 4);
    at = put_tag(at, "WAVEfmt ");
    at = put_number(at, 16, 4); // the size of this chunk
    at = put_number(at, 1, 2);  // PCM
    at = put_number(at, 1, 2);  // mono
    at = put_number(at, FC8_SAMPLE_RATE, 4);
    at = put_number(at, FC8_SAMPLE_RATE * WAV_SAMPLE_SIZE, 4);
    at = put_number(at, WAV_SAMPLE_SIZE, 2);
    at = put_number(at, WAV_SAMPLE_SIZE * 8, 2);
    at = put_tag(at, "data");
    put_number(at, data_size, 4);
}

void wav_put_samples(uint8_t *bytes, const int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bytes = put_number(bytes, (uint16_t)samples[i], WAV_SAMPLE_SIZE);
}
