// The one place that writes to standard output and standard error.
#ifndef FC8_CLI_STANDARD_STREAMS_H
#define FC8_CLI_STANDARD_STREAMS_H

#include "base/terminal.h"

#include <stdbool.h>

// Where standard output is a terminal, what is written to it is made plain.
extern const Terminal standard_streams;

// Whether any of the output could not be written.
bool standard_streams_have_failed(void);

#endif
