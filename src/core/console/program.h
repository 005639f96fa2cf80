// The running cart's code, and where each of its lines came from.
#ifndef FC8_CORE_CONSOLE_PROGRAM_H
#define FC8_CORE_CONSOLE_PROGRAM_H

#include "fc8/fc8.h"

typedef struct {
    int code_line, file_line;
    char file[FC8_NAME_SIZE];
} Origin;

typedef struct Program {
    const char *code;
    size_t code_size;
    size_t characters; // as stat(0) counts them: a text cart's last line has its newline
    size_t tokens;
    const Origin *origins;
    size_t origin_count;
    size_t size; // of the memory that it took
    uint32_t hash;
    struct Program *spare; // of a cart with former code, whichever code is not in use
} Program;

uint32_t program_hash(const fc8_cart *cart);

// Copies the cart's code into `memory`. Code that would fill half of it is left out: `code` is
// then NULL.
void program_copy(Program *program, const fc8_cart *cart, uint8_t *memory, size_t room);

// Whether the hash is that of the cart's code or of its former code, which is then the one in use.
bool program_select(Program *program, uint32_t hash);

// Fills in all but the place's function, and returns the line's P8SCII text.
const char *program_locate(const Program *program, int line, fc8_place *place, size_t *size);

#endif
