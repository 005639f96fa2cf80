// The part of a console that is in no snapshot or save state, and that outlasts fc8_start(): what
// the host has chosen, and what the console knows of the host's files.
#ifndef FC8_CORE_MACHINE_UNSAVED_H
#define FC8_CORE_MACHINE_UNSAVED_H

#include "core/memory/ram.h"
#include "core/vm/tracer.h"
#include "fc8/fc8.h"

// The cartdata that the host has.
typedef struct {
    bool is_known;
    uint8_t bytes[FC8_CARTDATA_SIZE];
} HostCartdata;

// The cart that reload() last read in this tick. Some carts fetch their data a few bytes at a time.
typedef struct {
    bool is_valid;
    char name[FC8_NAME_SIZE];
    uint8_t rom[FC8_ROM_SIZE];
} OtherRom;

typedef struct {
    fc8_prompt_callback *answer;
    void *user;
} PromptLink;

enum { STOP_MESSAGE_SIZE = 4096 };

typedef struct {
    fc8_host host;
    PinsLink pins;
    PromptLink prompt;
    Hook hook;
    fc8_timing timing; // for each start to come
    bool is_profiling;
    bool keeps_stopped_carts, is_in_typed_line; // see fc8/repl.h
    HostCartdata cartdata;
    OtherRom other_rom;
    char stop_message[STOP_MESSAGE_SIZE]; // UTF-8
} Unsaved;

#endif
