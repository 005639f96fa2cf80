// config.txt, and the paths and messages that come of it.
#include "base/buffer.h"
#include "cli/config_file.h"

#include <stdlib.h>
#include <string.h>

static void check_line(const char *line)
{
    if (strpbrk(line, "\033\r\a"))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Buffer text = {0};
    if (!buffer_set(&text, bytes, size))
        abort();
    Path tidy = path_tidy((const char *)text.bytes);
    if (strcmp(tidy.text, path_tidy(tidy.text).text) != 0)
        abort();

    Options options = {0};
    config_apply(&options, &text, "config.txt", &(Terminal){.report = check_line});
    if (options.volume < 0 || options.volume > 256)
        abort();
    buffer_free(&text);
    return 0;
}
