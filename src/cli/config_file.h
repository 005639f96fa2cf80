// PICO-8's config.txt, which fc8 reads and never writes.
#ifndef FC8_CLI_CONFIG_FILE_H
#define FC8_CLI_CONFIG_FILE_H

#include "base/buffer.h"
#include "cli/options.h"

// The text is cut up in place. Bad values get a warning; the many keys of PICO-8's editor get none.
void config_apply(Options *options, Buffer *text, const char *file, const Terminal *terminal);

#endif
