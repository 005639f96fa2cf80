// Unpacks plain, ":c:" or "pxa" code. What comes out must survive being packed and unpacked.
#include "core/cart/pack.h"
#include "core/cart/unpack.h"

#include <stdlib.h>
#include <string.h>

enum { QUICK_TO_PACK = 600 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    size_t code_size = 0;
    char *code = unpack_code(bytes, size, &code_size, NULL);
    if (code && code_size <= QUICK_TO_PACK) {
        size_t packed_size = 0;
        uint8_t *packed = pack_code(code, code_size, &packed_size);
        char *again = unpack_code(packed, packed_size, &code_size, NULL);
        if (!again || strcmp(code, again) != 0)
            abort();
        free(again);
        free(packed);
    }
    free(code);
    return 0;
}
