// What a hook of fc8/debug.h needs to count where a cart's cycles go.
#ifndef FC8_PROFILE_H
#define FC8_PROFILE_H

#include "fc8/debug.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int64_t cycles, system_cycles; // as in fc8_profile_row
} fc8_cost;

// At FC8_AT_INSTRUCTION or FC8_AT_END_OF_SLICE: what the slice has spent before it.
FC8_API fc8_cost fc8_slice_cost(const fc8_console *console, const fc8_point *point);

// At FC8_AT_END_OF_SLICE: whether the cart has finished a frame. The status then has its stat(1).
FC8_API bool fc8_has_flipped(const fc8_console *console);

// At a point: the numbers of the functions whose calls are under way, from the innermost out
// through coroutines. Returns how many it has filled in.
FC8_API int fc8_call_stack(const fc8_console *console, int *functions, int room);

// Where a line of the running code is. The place names no function.
FC8_API void fc8_locate_line(const fc8_console *console, int code_line, fc8_place *place);

#ifdef __cplusplus
}
#endif

#endif
