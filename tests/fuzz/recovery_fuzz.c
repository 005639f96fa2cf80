// Reads a recovery file. What loads must be fit to save, to run and to write again.
#include "studio/document/derive.h"
#include "studio/project/recovery_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    OpenCart cart;
    int64_t time;
    if (recovery_file_read(&cart, &time, &BUFFER_VIEW(bytes, size), NULL)) {
        for (int part = PART_CODE; part < cart.document->part_count; part++)
            fc8_free(open_cart_write(&cart, part, NULL).bytes);
        fc8_cart_free(document_derive(cart.document, NULL, NULL));
        fc8_free(recovery_file_write(&cart, time).bytes);
    }
    open_cart_close(&cart);
    return 0;
}
