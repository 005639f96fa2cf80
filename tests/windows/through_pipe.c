// through_pipe "COMMAND LINE": runs it with standard input passed on through one of Windows' pipes,
// as an editor's is. Wine cannot look into this system's own.
#include <windows.h>

int wmain(int count, wchar_t **arguments);

int wmain(int count, wchar_t **arguments)
{
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    HANDLE pipe = NULL;
    PROCESS_INFORMATION process;
    if (count != 2 || !CreatePipe(&start.hStdInput, &pipe, NULL, 0) ||
        !SetHandleInformation(start.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) ||
        !CreateProcessW(NULL, arguments[1], NULL, NULL, TRUE, 0, NULL, NULL, &start, &process))
        return 2;
    char bytes[4096];
    DWORD size = 0;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, sizeof bytes, &size, NULL) && size > 0)
        WriteFile(pipe, bytes, size, &size, NULL);
    CloseHandle(pipe);
    WaitForSingleObject(process.hProcess, INFINITE);
    DWORD status = 2;
    GetExitCodeProcess(process.hProcess, &status);
    return (int)status;
}
