#include "core/machine/clipboard.h"

#include "fc8/text.h"

#include <stdlib.h>
#include <string.h>

bool clipboard_copy(Clipboard *clipboard, const char *p8scii, size_t size)
{
    clipboard->size = size < CLIPBOARD_SIZE ? size : CLIPBOARD_SIZE;
    memcpy(clipboard->text, p8scii, clipboard->size);
    return clipboard->size == size;
}

bool clipboard_paste(Clipboard *clipboard, const char *utf8)
{
    size_t size = strlen(utf8);
    char *p8scii = malloc(size + 1);
    if (!p8scii)
        return false;
    bool fits = clipboard_copy(clipboard, p8scii, fc8_text_from_utf8(p8scii, utf8, size));
    free(p8scii);
    return fits;
}

void clipboard_stream(Clipboard *clipboard, Stream *stream)
{
    STREAM_FIELD(stream, clipboard->size, 0, CLIPBOARD_SIZE);
    stream_bytes(stream, clipboard->text, clipboard->size);
}
