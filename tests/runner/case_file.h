// A file of cases, each a small program and what PICO-8 did with it: see docs/developing.md.
#ifndef FC8_TESTS_CASE_FILE_H
#define FC8_TESTS_CASE_FILE_H

#include "fc8/fc8.h"

enum { CASE_MAX_INPUTS = 256 };

typedef enum { CASE_PAD, CASE_MOUSE, CASE_KEY } CaseDevice;

typedef struct {
    int tick;
    CaseDevice device;
    int values[3];
} CaseInput;

// The strings point into the file's text.
typedef struct {
    const char *name;
    const char *code;
    int ticks;
    bool every_tick;
    CaseInput inputs[CASE_MAX_INPUTS];
    int input_count;

    int status;
    const char *picture; // a checksum, or "-" after an error
    const char *printed;
    bool has_sound;
    uint32_t sound; // a checksum
} Case;

// Cuts the next case off the front of *text, which becomes NULL after the last.
// Returns NULL, or what is wrong with the case.
const char *case_file_next(char **text, Case *parsed);

#endif
