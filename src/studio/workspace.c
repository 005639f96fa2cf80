#include "studio/workspace.h"

#include "studio/widgets/clipboard_text.h"

#include <stdarg.h>
#include <stdio.h>

void workspace_copy(Workspace *workspace, const char *utf8, size_t size)
{
    if (!buffer_set(&workspace->copied, utf8, size))
        workspace_notify(workspace, "there is no memory to copy that");
}

void workspace_copy_glyphs(Workspace *workspace, Span p8scii)
{
    Buffer utf8 = clipboard_text_write(p8scii, workspace->entry.mode == ENTRY_PUNY);
    if (utf8.bytes)
        workspace_copy(workspace, (const char *)utf8.bytes, utf8.size);
    buffer_free(&utf8);
}

void workspace_notify(Workspace *workspace, const char *format, ...)
{
    char text[FC8_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    notice_show(&workspace->notice, text);
}
