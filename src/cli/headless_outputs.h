// The files of -trace, -wav and -screenshot.
#ifndef FC8_CLI_HEADLESS_OUTPUTS_H
#define FC8_CLI_HEADLESS_OUTPUTS_H

#include "cli/options.h"
#include "fc8/fc8.h"
#include "platform/streams.h"

typedef struct {
    const Options *options;
    FILE *trace, *wav;
    size_t sample_count;
    char trace_line[10]; // "" until a picture has been summed
} Outputs;

bool outputs_open(Outputs *outputs, const Options *options, fc8_message *why);
void outputs_tick(Outputs *outputs, const fc8_console *console, unsigned events);

// Needed even if opening failed; then `console` is NULL.
bool outputs_close(Outputs *outputs, const fc8_console *console, fc8_message *why);

#endif
