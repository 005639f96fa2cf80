// Where in its files the running cart has code, for placing breakpoints.
#ifndef FC8_DEBUG_CODE_MAP_H
#define FC8_DEBUG_CODE_MAP_H

#include "debug/debugger.h"

// Starts as all zeroes.
typedef struct {
    bool is_made;
    uint32_t hash;
    fc8_cart_key cart;
    Buffer lines, files, names;
} CodeMap;

// A line of a function, or its entry where the line is 0.
typedef struct {
    int function, code_line;
} Spot;

// Returns whether the session runs other code than last time.
bool code_map_update(CodeMap *map, Session *session, fc8_console *console);
void code_map_free(CodeMap *map);

// A resolved path, or a file as the first cart's code spells it.
typedef struct {
    const char *text;
    bool is_spelling;
} FileName;

// Both append Spots, and tell where the first is.
BreakpointPlace code_map_find_line(const CodeMap *map, FileName file, int line, Buffer *spots);
BreakpointPlace code_map_find_function(const CodeMap *map, const char *name, Buffer *spots);

// `file` is as in an fc8_place.
Path code_map_path_of(Session *session, const char *file);

#endif
