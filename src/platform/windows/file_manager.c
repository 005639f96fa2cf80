#include "platform/file_manager.h"

#include "platform/windows/wide.h"

#include <shellapi.h>

void file_manager_show(const char *folder)
{
    Wide path = wide_text(folder);
    for (wchar_t *slash = path.text; (slash = wcschr(slash, L'/'));)
        *slash = L'\\';
    ShellExecuteW(NULL, L"explore", path.text, NULL, NULL, SW_SHOWNORMAL);
}
