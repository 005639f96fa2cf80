// The functions that carts can call, for help, completion and syntax colouring.
#ifndef FC8_FUNCTIONS_H
#define FC8_FUNCTIONS_H

#include "fc8/library.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *name;
    const char *parameters; // such as "x, y, [colour]", where brackets mark what may be left out
    const char *help;       // one line of ASCII
} fc8_function;

// From 0, until it returns NULL. Names that begin with "_" are PICO-8's inner workings.
FC8_API const fc8_function *fc8_function_at(size_t index);

#ifdef __cplusplus
}
#endif

#endif
