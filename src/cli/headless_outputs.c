#include "cli/headless_outputs.h"

#include "base/message.h"
#include "platform/files.h"
#include "session/capture/screenshot.h"
#include "session/capture/wav.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static bool open_file(FILE **file, const char *path, fc8_message *why)
{
    return !path || (*file = streams_open_output(path, why));
}

static void write_wav_header(FILE *file, size_t sample_count)
{
    uint8_t header[WAV_HEADER_SIZE];
    wav_put_header(header, sample_count);
    fwrite(header, 1, sizeof header, file);
}

bool outputs_open(Outputs *outputs, const Options *options, fc8_message *why)
{
    *outputs = (Outputs){.options = options};
    if (!open_file(&outputs->trace, options->trace, why) ||
        !open_file(&outputs->wav, options->wav, why))
        return false;
    // A pipe cannot go back for the true length, and players take a huge one to mean "to the end".
    if (outputs->wav)
        write_wav_header(outputs->wav, INT32_MAX / WAV_SAMPLE_SIZE - WAV_HEADER_SIZE);
    return true;
}

static unsigned long sum_picture(const fc8_console *console)
{
    uint8_t colours[FC8_COLOURS][4] = {{0}};
    for (int i = 0; i < FC8_COLOURS; i++)
        for (int channel = 0; channel < 3; channel++)
            colours[i][channel] = (uint8_t)(fc8_palette[i] >> (16 - 8 * channel));
    uint8_t pixels[FC8_PIXELS];
    uint8_t rgb[3 * FC8_PIXELS + 1];
    fc8_picture(console, pixels);
    // One store of four bytes is quicker than three of one, and the next pixel covers the spare.
    for (size_t i = 0; i < FC8_PIXELS; i++)
        memcpy(rgb + 3 * i, colours[pixels[i]], 4);
    return crc32(0, rgb, 3 * FC8_PIXELS);
}

void outputs_tick(Outputs *outputs, const fc8_console *console, unsigned events)
{
    if (outputs->trace) {
        if (!*outputs->trace_line || events & FC8_EVENT_PICTURE)
            snprintf(outputs->trace_line, sizeof outputs->trace_line, "%08x\n",
                     (unsigned)sum_picture(console));
        fputs(outputs->trace_line, outputs->trace);
    }
    if (outputs->wav) {
        size_t count = 0;
        const int16_t *samples = fc8_sound(console, &count);
        uint8_t bytes[FC8_MAX_TICK_SAMPLES * WAV_SAMPLE_SIZE];
        wav_put_samples(bytes, samples, count);
        outputs->sample_count += fwrite(bytes, WAV_SAMPLE_SIZE, count, outputs->wav);
    }
}

static bool write_screenshot(const char *path, const fc8_console *console, fc8_message *why)
{
    uint8_t pixels[FC8_PIXELS];
    fc8_picture(console, pixels);
    size_t size = 0;
    uint8_t *png = screenshot_encode(pixels, 1, &size);
    bool is_written = png ? files_write_output(path, png, size, why)
                          : message_fail(why, "cannot write %s: out of memory", path);
    free(png);
    return is_written;
}

bool outputs_close(Outputs *outputs, const fc8_console *console, fc8_message *why)
{
    const Options *options = outputs->options;
    if (outputs->wav && fseek(outputs->wav, 0, SEEK_SET) == 0)
        write_wav_header(outputs->wav, outputs->sample_count);
    bool is_written = streams_close_output(outputs->trace, options->trace, why);
    is_written &= streams_close_output(outputs->wav, options->wav, why);
    if (options->screenshot && console)
        is_written &= write_screenshot(options->screenshot, console, why);
    return is_written;
}
