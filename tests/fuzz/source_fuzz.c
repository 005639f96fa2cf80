// The input is a file, a zero byte, and other code for it. Its own code must give the file back.
#include "fc8/source.h"

#include <stdlib.h>
#include <string.h>

static void rewrite(const char *name, const uint8_t *file, size_t size, const char *other,
                    size_t other_size)
{
    size_t code_size;
    size_t new_size;
    int line;
    char *code = fc8_source_read(name, file, size, &code_size, &line, NULL);
    if (!code)
        return;
    uint8_t *same = fc8_source_rewrite(name, file, size, code, code_size, &new_size, NULL);
    if (!same || new_size != size || memcmp(same, file, size) != 0)
        abort();
    free(same);
    free(code);
    free(fc8_source_rewrite(name, file, size, other, other_size, &new_size, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const uint8_t *zero = size ? memchr(bytes, 0, size) : NULL;
    if (!zero)
        return 0;
    size_t file_size = (size_t)(zero - bytes);
    rewrite(NULL, bytes, file_size, (const char *)zero + 1, size - file_size - 1);
    rewrite("a.lua", bytes, file_size, (const char *)zero + 1, size - file_size - 1);
    fc8_cart_free(fc8_source_expand((const char *)bytes, file_size, NULL, NULL));
    return 0;
}
